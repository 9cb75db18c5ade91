package org.fabriclore.text;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A mail's text or a paste, as every reader sees it: lines, zones and sentences. Each is worked out when it is first
 * asked for, as most never are. All offsets lie in the text as it was written. Not thread-safe.
 */
public final class Text {

    private final String written;
    private @Nullable String plain;
private @Nullable Body body;
    private int @Nullable [] starts;
    private @Nullable Line[] parsed = {};
    private int widest;

    private Text(String written, @Nullable Body body) {
        this.written = written;
        this.body = body;
    }

    public static Text of(String written) {
        return new Text(written, null);
    }

    /** A text whose zones are known. */
    public static Text of(Body body) {
        return new Text(body.text(), body);
    }

    public String written() {
        return written;
    }

    /** The text with a blank for each quote mark and no-break space, so that a pattern need know of neither. */
public String plain() {
if (plain == null) { plain = QuoteMarks.blanked(written).replace('\u00a0', ' '); }
return plain; }

/** The text with its zones. */
    public Body body() {
        if (body == null) {
            body = Body.of(written);
        }
        return body;
    }

    /** The number of lines. One of more than {@link Line#LONGEST} characters counts as several. */
    public int size() {
        return starts().length - 1;
    }

    public Line get(int index) {
        int end = starts()[index + 1];
        Line line = parsed[index];
        if (line == null) {
            line = Line.of(written, starts()[index], written.charAt(end - 1) == '\n' ? end - 1 : end);
            parsed[index] = line;
        }
        return line;
    }

    /** The index of the line that holds this offset. */
    public int indexAt(int offset) {
        int found = Arrays.binarySearch(starts(), offset);
        return found >= 0 ? found : -found - 2;
    }

    /** The width of the widest line. */
    public int widest() {
        starts();
        return widest;
    }

    private int[] starts() {
        if (starts != null) {
            return starts;
        }
        int[] found = new int[64];
        int count = 0;
        int lineEnd = -1;
        for (int at = 0; at < written.length(); count++) {
            if (count + 1 == found.length) {
                found = Arrays.copyOf(found, count * 2);
            }
            found[count] = at;
            if (lineEnd < at) {
                int newline = written.indexOf('\n', at);
                lineEnd = newline < 0 ? written.length() : newline;
                widest = Math.max(widest, lineEnd - at - (written.startsWith("\r", lineEnd - 1) ? 1 : 0));
            }
            at = Math.min(lineEnd + 1, at + Line.LONGEST);
        }
        found[count] = written.length();
        parsed = new Line[count];
        starts = Arrays.copyOf(found, count + 1);
        return starts;
    }
}
