package org.fabriclore.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The lines of one body as offsets, and the zones given to them so far. A line outside the body reads as blank, so
 * that rules can look at neighbours without checking bounds.
 */
final class ZonedLines {

    /** No marker or header is longer, which bounds the cost of every search within a line. */
    private static final int MARKER_LIMIT = 300;

    private final String text;
    private final int count;
    private final int[] starts;
    private final int[] firsts;
    private final int[] lasts;
    private final @Nullable Zone[] zones;

    ZonedLines(String text) {
        this.text = text;
        int[] found = new int[text.length() / 32 + 2];
        int lines = 0;
        for (int at = 0; at < text.length(); ) {
            int end = text.indexOf('\n', at);
            at = end < 0 ? text.length() : end + 1;
            if (++lines == found.length) {
                found = Arrays.copyOf(found, lines * 2);
            }
            found[lines] = at;
        }
        count = lines;
        starts = found;
        firsts = new int[count];
        lasts = new int[count];
        zones = new Zone[count];
        for (int i = 0; i < count; i++) {
            int first = starts[i];
            int last = starts[i + 1];
            while (last > first && isSpace(text.charAt(last - 1))) {
                last--;
            }
            while (first < last && isSpace(text.charAt(first))) {
                first++;
            }
            firsts[i] = first;
            lasts[i] = last;
        }
    }

    static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00a0';
    }

    int count() {
        return count;
    }

    /** The length without the space at either end. */
    int width(int line) {
        return line < 0 || line >= count ? 0 : lasts[line] - firsts[line];
    }

    boolean blank(int line) {
        return width(line) == 0;
    }

    int indent(int line) {
        return blank(line) ? 0 : firsts[line] - starts[line];
    }

    /** The character in the first column, which may be a space. */
    char margin(int line) {
        return line < 0 || line >= count ? '\n' : text.charAt(starts[line]);
    }

    /** The first character after the indent. */
    char first(int line) {
        return blank(line) ? '\n' : text.charAt(firsts[line]);
    }

    char last(int line) {
        return blank(line) ? '\n' : text.charAt(lasts[line] - 1);
    }

    /** The line without the space at either end, cut to the length of any marker. */
    String head(int line) {
        return blank(line) ? "" : text.substring(firsts[line], firsts[line] + Math.min(width(line), MARKER_LIMIT));
    }

    boolean starts(int line, String prefix) {
        return !blank(line) && text.startsWith(prefix, firsts[line]);
    }

    boolean ends(int line, String suffix) {
        return width(line) >= suffix.length() && text.startsWith(suffix, lasts[line] - suffix.length());
    }

    boolean is(int line, String content) {
        return width(line) == content.length() && starts(line, content);
    }

    boolean matches(int line, Pattern pattern) {
        return width(line) <= MARKER_LIMIT && pattern.matcher(head(line)).matches();
    }

    boolean holds(int line, Pattern pattern) {
        return pattern.matcher(head(line)).find();
    }

    /** Whether the line is one punctuation mark, repeated at least so often. */
    boolean rule(int line, int atLeast) {
        char mark = first(line);
        return width(line) >= atLeast
                && last(line) == mark
                && "-_=*~#+".indexOf(mark) >= 0
                && head(line).chars().allMatch(c -> c == mark);
    }

    /** The nearest later line with text, or {@link #count()}. */
    int next(int line) {
        int next = line + 1;
        while (next < count && blank(next)) {
            next++;
        }
        return Math.min(next, count);
    }

    /** The nearest earlier line with text, or -1. */
    int previous(int line) {
        int previous = line - 1;
        while (previous >= 0 && blank(previous)) {
            previous--;
        }
        return previous;
    }

    /** Whether the line has text and no zone yet. */
    boolean free(int line) {
        return !blank(line) && zones[line] == null;
    }

    /** The first line from here on that is blank or has a zone. */
    int paragraphEnd(int line) {
        return paragraphEnd(line, count);
    }

    /** The same within so many lines. A rule that may leave the paragraph unclaimed needs the bound to stay linear. */
    int paragraphEnd(int line, int atMost) {
        int end = line;
        while (end - line < atMost && free(end)) {
            end++;
        }
        return end;
    }

    boolean in(int line, Zone zone) {
        return line >= 0 && line < count && zones[line] == zone;
    }

    void mark(int line, Zone zone) {
        zones[line] = zone;
    }

    /** Marks the lines from one up to another, and passes over those that have a zone. */
    void claim(int from, int to, Zone zone) {
        for (int line = from; line < to; line++) {
            if (free(line)) {
                zones[line] = zone;
            }
        }
    }

    /** Blank lines go with the block above them, or at the top with the first block. */
    List<Block> blocks() {
        List<Block> blocks = new ArrayList<>();
        Zone open = null;
        int from = 0;
        for (int line = 0; line < count; line++) {
            Zone zone = zones[line];
            if (zone == null || zone == open || blank(line)) {
                continue;
            }
            if (open != null) {
                blocks.add(new Block(open, starts[from], starts[line], from + 1));
                from = line;
            }
            open = zone;
        }
        if (count > 0) {
            blocks.add(new Block(open == null ? Zone.PROSE : open, starts[from], text.length(), from + 1));
        }
        return blocks;
    }
}
