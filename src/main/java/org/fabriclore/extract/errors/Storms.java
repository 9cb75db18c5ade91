package org.fabriclore.extract.errors;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.text.Text;

/** A failing job prints one message by the million. The first few tell all that the rest do, and cost far less to read. */
final class Storms {

    private static final int SHORTEST_LOG = 100_000;

    /** How many lines of one shape are kept, and how many more with a code that is new for that shape. */
    private static final int MOST_ALIKE = 200;

    private static final class Storm {
        private final Set<List<String>> wordings = new HashSet<>();
        private int lines;

        boolean keeps(String written, int start, int end) {
            return lines++ < MOST_ALIKE
                    || (wordings.size() < MOST_ALIKE && wordings.add(StableWords.of(written.substring(start, end))));
        }
    }

    private Storms() {}

    /** The text with spaces in place of the later lines of each storm. */
    static Text thinned(Text text) {
        String written = text.written();
        if (written.length() < SHORTEST_LOG) {
            return text;
        }
        Map<Long, Storm> storms = new HashMap<>();
        char[] kept = null;
        for (int start = 0, end; start < written.length(); start = end + 1) {
            end = written.indexOf('\n', start);
            end = end < 0 ? written.length() : end;
            long shape = shapeOf(written, start, end);
            if (shape != 0 && !storms.computeIfAbsent(shape, any -> new Storm()).keeps(written, start, end)) {
                kept = kept == null ? written.toCharArray() : kept;
                Arrays.fill(kept, start, end, ' ');
            }
        }
        return kept == null ? text : Text.of(new String(kept));
    }

    /** A hash of the letters that are no hex digits, which lines share that differ only in numbers and addresses. */
    private static long shapeOf(String written, int start, int end) {
        long hash = 0;
        for (int at = start; at < end; at++) {
            int lower = written.charAt(at) | 0x20;
            if (lower > 'f' && lower <= 'z') {
                hash = hash * 31 + lower;
            }
        }
        return hash;
    }
}
