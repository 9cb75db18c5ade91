package org.fabriclore.extract.errors;

import org.fabriclore.text.Line;
import org.fabriclore.text.Text;

/**
 * What a program printed as one line, put together again from the lines that it was wrapped into. It carries the rest
 * of its paragraph too, since a known wording may run on where no wrap can be told.
 */
final class Message {

    private static final int MOST_LINES = 8;
    private static final int LINES_BEYOND = 4;

    private static final String HELP_RULE = "-".repeat(74);

    private final Text lines;
    private final int first;
    private final int last;
    private final int[] offsets;
    private final String withRest;
    private final int length;

    /** The message that holds this line, and begins no earlier than the line {@code floor}. */
    static Message around(Text lines, int index, int floor, Edition edition) {
        int from = index;
        while (from > floor && index - from < MOST_LINES / 2 && edition.joins(lines, from - 1)) {
            from--;
        }
        int to = index;
        while (to - from + 1 < MOST_LINES && edition.joins(lines, to)) {
            to++;
        }
        return new Message(lines, from, to);
    }

    /** These lines, both included, as one message. */
    Message(Text lines, int from, int to) {
        int beyond = to;
        while (beyond - to < LINES_BEYOND && beyond + 1 < lines.size() && runsOn(lines.get(beyond + 1))) {
            beyond++;
        }
        offsets = new int[beyond - from + 1];
        StringBuilder joined = new StringBuilder();
        for (int i = from; i <= beyond; i++) {
            if (i > from && !Wraps.isInsideWord(lines, i - 1)) {
                joined.append(' ');
            }
            offsets[i - from] = joined.length();
            joined.append(lines.get(i).text());
        }
        this.lines = lines;
        first = from;
        last = to;
        withRest = joined.toString();
        length = offsets[to - from] + lines.get(to).text().length();
    }

    /** The kernel stamps each row of a hex dump, which still belongs to the line above it. */
    private static boolean runsOn(Line line) {
        return !line.isBlank() && (!line.stamped() || line.text().startsWith("000000"));
    }

    String text() {
        return withRest.substring(0, length);
    }

    /** The text, followed by the next lines of its paragraph. */
    String withRest() {
        return withRest;
    }

    int length() {
        return length;
    }

    int firstLine() {
        return first;
    }

    int lastLine() {
        return last;
    }

    boolean stamped() {
        return lines.get(first).stamped();
    }

    /** Whether a paragraph begins here, or the line before is complete: if not, this is the middle of a sentence. */
    boolean startsAfresh(Edition edition) {
        return first == 0 || !edition.joins(lines, first - 1);
    }

    /** Whether this opens one of the explanations that Open MPI prints between two rules. */
    boolean opensHelpBlock() {
        return first > 0 && lines.get(first - 1).text().equals(HELP_RULE);
    }

    /** Where an offset in the whole text lies in {@link #withRest}; negative within a time stamp. */
    int positionOf(int offset) {
        int index = lines.indexAt(offset);
        int column = offset - lines.get(index).start();
        return column < 0 ? column : offsets[index - first] + column;
    }

    /** Where a position in {@link #withRest} lies in the whole text. */
    int offsetOf(int position) {
        int piece = offsets.length - 1;
        while (offsets[piece] > position) {
            piece--;
        }
        Line line = lines.get(first + piece);
        return Math.min(line.end(), line.start() + position - offsets[piece]);
    }
}
