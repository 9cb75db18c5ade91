package org.fabriclore.text;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mail's text or a paste, as every reader sees it: lines, zones and sentences. Each is worked out when it is first
 * asked for, as most never are. All offsets lie in the text as it was written. Not thread-safe.
 */
public final class Text {

    private final String written;
    private final boolean dropsLabels;
    private @Nullable String plain;
    private @Nullable Body body;
    private int @Nullable [] starts;
    private @Nullable Line[] parsed = {};
    private int widest;

    private Text(String written, @Nullable Body body, boolean dropsLabels) {
        this.dropsLabels = dropsLabels;
        this.written = written;
        this.body = body;
    }

    public static Text of(String written) {
        return new Text(written, null, false);
    }

    /** A text whose zones are known. */
    public static Text of(Body body) {
        return new Text(body.text(), body, false);
    }

    /** The text with its lines as programs printed them, without the labels that launchers and containers add. */
    public Text unlabelled() {
        return dropsLabels ? this : new Text(written, body, true);
    }

    public String written() {
        return written;
    }

    /** The text with a blank for each quote mark and no-break space, so that a pattern need know of neither. */
    public String plain() {
        if (plain == null) {
            plain = QuoteMarks.blanked(written).replace('\u00a0', ' ');
        }
        return plain;
    }

    public boolean hasQuoteMark(int from, int to) {
        for (int at = from; at < to; at++) {
            if (plain().charAt(at) == ' ' && !ZonedLines.isSpace(written.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    /** The text with its zones. */
    public Body body() {
        if (body == null) {
            body = Body.of(written);
        }
        return body;
    }

    /** Where the sentence that holds this offset begins, looking back no further than the floor. */
    public int sentenceStart(int offset, int floor) {
        int start = offset;
        while (start > floor && !SentenceEnds.at(plain(), start)) {
            start--;
        }
        return skipBlanks(start, offset);
    }

    /** The first end of a sentence, list item or line of output from this offset on, or else the limit. */
    public int sentenceEnd(int offset, int limit) {
        int last = Math.min(limit, written.length());
        int end = offset;
        while (end < last && !SentenceEnds.at(plain(), end)) {
            end++;
        }
        return end;
    }

    /** The first offset from here on that is neither white space nor a quote mark, or else the limit. */
    public int skipBlanks(int offset, int limit) {
        int at = offset;
        while (at < Math.min(limit, written.length()) && plain().charAt(at) <= ' ') {
            at++;
        }
        return at;
    }

    /** Whether this line begins with a bullet, a number or a label. */
    public boolean opensItem(int index) {
        return SentenceEnds.opensItem(plain(), starts()[index]);
    }

    public Zone zoneAt(int offset) {
        List<Block> blocks = body().blocks();
        int found = Collections.binarySearch(
                blocks, new Block(Zone.PROSE, offset, offset, 0), Comparator.comparingInt(Block::start));
        return blocks.isEmpty()
                ? Zone.PROSE
                : blocks.get(found >= 0 ? found : -found - 2).zone();
    }

    /** Whether the offset lies in one of the explanations that Open MPI prints below a row of dashes. */
    public boolean inHelpBlock(int offset) {
        return FramedOutput.inHelp(this, indexAt(offset));
    }

    /** The number of lines. One of more than {@link Line#LONGEST} characters counts as several. */
    public int size() {
        return starts().length - 1;
    }

    public Line get(int index) {
        int end = starts()[index + 1];
        Line line = parsed[index];
        if (line == null) {
            line = Line.of(
                    written,
                    starts()[index],
                    written.charAt(end - 1) == '\n' ? end - 1 : end,
                    dropsLabels && !mayBeRestOfLine(index));
            parsed[index] = line;
        }
        return line;
    }

    /** What begins the second piece of a line that a window cut is no label, whatever it looks like. */
    private boolean mayBeRestOfLine(int index) {
        int end = starts()[index] - 1;
        if (index == 0 || end - starts()[index - 1] < widest) {
            return false;
        }
        int above = starts()[index - 1];
        return Line.of(written, above, end, true).equals(Line.of(written, above, end, false));
    }

    public Line lineAt(int offset) {
        return get(Math.min(size() - 1, indexAt(offset)));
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
