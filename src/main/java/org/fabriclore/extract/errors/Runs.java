package org.fabriclore.extract.errors;

import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;

/** A run is the few lines that a failure prints at once, as it passes from the call that failed up to its callers. */
final class Runs {

    private static final int MOST_LINES_BETWEEN = 3;
    private static final Pattern PART_OF_A_SECOND = Pattern.compile("[.,]\\d{3,9}(?![\\d.])");

    private Runs() {}

    /** Whether two lines, the upper one first, stand close in one paragraph and bear no different times or ranks. */
    static boolean areInOne(Text lines, int upper, int lower) {
        if (lower - upper - 1 > MOST_LINES_BETWEEN
                || IntStream.range(upper, lower).anyMatch(i -> lines.get(i).isBlank())) {
            return false;
        }
        String one = prefix(lines, upper);
        String other = prefix(lines, lower);
        return one.isEmpty() || other.isEmpty() || one.equals(other);
    }

    /** Whether a time stamp stood before the line. */
    static boolean isTimed(Text lines, int index) {
        return lines.get(index).stamped() && !lines.get(index).text().startsWith("[");
    }

    /** The labels and the time before a line, to the second. */
    private static String prefix(Text lines, int index) {
        Line line = lines.get(index);
        int above = index == 0 ? 0 : lines.get(index - 1).end();
        return PART_OF_A_SECOND
                .matcher(lines.written().substring(above, line.start()))
                .replaceAll("")
                .strip();
    }
}
