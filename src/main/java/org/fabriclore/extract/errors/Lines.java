package org.fabriclore.extract.errors;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines of a text, each parsed when it is first asked for: most are never looked at. Not thread-safe. */
final class Lines {

    private final String text;
    private final int[] starts;
    private final @Nullable Line[] parsed;
    private final int widest;

    Lines(String text) {
        this.text = text;
        int[] found = new int[64];
        int count = 0;
        int lineEnd = -1;
        int width = 0;
        for (int at = 0; at < text.length(); count++) {
            if (count + 1 == found.length) {
                found = Arrays.copyOf(found, count * 2);
            }
            found[count] = at;
            if (lineEnd < at) {
                int newline = text.indexOf('\n', at);
                lineEnd = newline < 0 ? text.length() : newline;
                width = Math.max(width, lineEnd - at - (text.startsWith("\r", lineEnd - 1) ? 1 : 0));
            }
            at = Math.min(lineEnd + 1, at + Line.LONGEST);
        }
        found[count] = text.length();
        starts = Arrays.copyOf(found, count + 1);
        parsed = new Line[count];
        widest = width;
    }

    int widest() {
        return widest;
    }

    int size() {
        return parsed.length;
    }

    Line get(int index) {
        Line line = parsed[index];
        if (line == null) {
            int end = starts[index + 1];
            line = Line.of(text, starts[index], text.charAt(end - 1) == '\n' ? end - 1 : end);
            parsed[index] = line;
        }
        return line;
    }

    /** The index of the line that holds this offset. */
    int indexAt(int offset) {
        int found = Arrays.binarySearch(starts, offset);
        return found >= 0 ? found : -found - 2;
    }
}
