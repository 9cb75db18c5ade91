package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/** Finds sentences in wrapped mail. It looks only a bounded way around each fact, so a long log costs nothing. */
final class Sentences {

    private static final int REACH = 400;
    private static final int LONGEST_LIST = 16;

    /** A wrapped line is longer than this, so a shorter one was ended on purpose. */
    private static final int SHORT_LINE = 45;

    private static final Pattern ITEM =
            Pattern.compile("(?:[-*+o\u2022]|\\(?\\d{1,2}[.)]|\\(?[a-z]\\))\\h|[A-Z][\\w/ -]{1,30}:\\h");
    private static final Pattern ABBREVIATION =
            Pattern.compile("(?im)(?:\\b(?:e\\.g|i\\.e|vs|ver|rev|w|cf)|^\\h{0,8}\\d{1,2})\\.");

    private final String text;

    Sentences(Text text) {
        this.text = text.plain();
    }

    /** The sentences that hold the facts, which are in text order. */
    List<Clause> holding(List<Fact> facts) {
        List<Clause> sentences = new ArrayList<>();
        int end = 0;
        int next = 0;
        while (next < facts.size()) {
            int first = next;
            int start = startOf(facts.get(first).start(), end);
            end = endOf(facts.get(first).end());
            for (; next < facts.size() && facts.get(next).start() < end; next++) {
                // A name can be wrapped at what looks like the end of a line of output.
                if (facts.get(next).end() > end && end - start < 2 * REACH) {
                    end = endOf(facts.get(next).end());
                }
            }
            sentences.add(Clause.of(text, start, end, facts.subList(first, next)));
        }
        return sentences;
    }

    /** The sentence after an offset at which one ended. Its facts are not marked. */
    Clause after(int end) {
        int start = skipMargin(end, Math.min(text.length(), end + REACH));
        return Clause.of(text, start, endOf(Math.min(text.length(), start + 1)), List.of());
    }

    boolean paragraphEndsAt(int end) {
        int to = skipMargin(end, Math.min(text.length(), end + REACH));
        return text.substring(end, to).chars().filter(c -> c == '\n').count() > 1;
    }

    /** The sentence, ending in a colon, that introduces the list in which this one stands. Its facts are not marked. */
    @Nullable
    Clause introOf(Clause item) {
        int line = lineStart(item.start());
        boolean listed = isItem(line);
        int blanks = 0;
        for (int i = 0; i < LONGEST_LIST && line > 0 && text.charAt(line - 1) == '\n' && blanks < 2; i++) {
            int last = lastMark(line - 1);
            line = lineStart(line - 1);
            blanks = last < line ? blanks + 1 : 0;
            if (blanks == 0 && text.charAt(last) == ':') {
                return Clause.of(text, startOf(last, 0), last + 1, List.of());
            }
            if (blanks == 0 && !(listed && isItem(line))) {
                break;
            }
        }
        return null;
    }

    private int startOf(int offset, int floor) {
        int start = offset;
        while (start > Math.max(floor, offset - REACH) && !endsAt(start)) {
            start--;
        }
        return skipMargin(start, offset);
    }

    private int endOf(int offset) {
        int end = offset;
        while (end < Math.min(text.length(), offset + REACH) && !endsAt(end)) {
            end++;
        }
        return end;
    }

    private boolean endsAt(int offset) {
        char here = text.charAt(offset);
        if (here > ' ' ) {
            return false;
        }
        int stop = offset > 1 && text.charAt(offset - 1) == ')' ? offset - 2 : offset - 1;
        char mark = text.charAt(stop);
        if (mark == '?' || mark == '!' || (mark == '.' && !abbreviationEndsAt(stop))) {
            return true;
        }
        return here == '\n' && lineEndsSentence(offset);
    }

    private boolean abbreviationEndsAt(int dot) {
        Matcher abbreviation =
                ABBREVIATION.matcher(text).useTransparentBounds(true).useAnchoringBounds(false);
        abbreviation.region(Math.max(0, dot - 10), dot + 1);
        return abbreviation.results().anyMatch(found -> found.end() == dot + 1);
    }

    private boolean lineEndsSentence(int lineEnd) {
        int line = lineStart(lineEnd);
        int last = lastMark(lineEnd);
        int next = contentStart(lineEnd + 1);
        if (last < line || next == text.length() || text.charAt(last) == ':' || isItem(lineEnd + 1)) {
            return true;
        }
        char first = text.charAt(next);
        return "\n\r[#$|".indexOf(first) >= 0 || (last - line < SHORT_LINE && !Character.isLowerCase(first));
    }

    private boolean isItem(int line) {
        int start = contentStart(line);
        return ITEM.matcher(text).region(start, text.length()).lookingAt();
    }

    private int lineStart(int offset) {
        int start = offset;
        while (start > Math.max(0, offset - REACH) && text.charAt(start - 1) != '\n') {
            start--;
        }
        return start;
    }

    /** The last character before a line's end that is not blank or a quote mark; before the line if there is none. */
    private int lastMark(int lineEnd) {
        int at = lineEnd - 1;
        while (at >= 0 && lineEnd - at < REACH && isMargin(at) && text.charAt(at) != '\n') {
            at--;
        }
        return at;
    }

    private int contentStart(int line) {
        int at = line;
        while (at < Math.min(text.length(), line + REACH) && isMargin(at) && text.charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    private int skipMargin(int from, int limit) {
        int at = from;
        while (at < limit && isMargin(at)) {
            at++;
        }
        return at;
    }

    private boolean isMargin(int offset) {
        return text.charAt(offset) <= ' ';}
}
