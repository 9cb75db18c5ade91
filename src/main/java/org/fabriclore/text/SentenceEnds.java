package org.fabriclore.text;

import java.util.regex.Pattern;

/** Tells where a sentence, a list item or a line of output ends, in wrapped text that has no quote marks. */
final class SentenceEnds {

    /** A wrapped line is longer than this, so a shorter one was ended on purpose. */
    private static final int SHORT_LINE = 45;

    /** No margin is wider, which bounds the cost of a look at the next line. */
    private static final int REACH = 400;

    private static final Pattern ITEM =
            Pattern.compile("\\h{0,400}+(?:(?:[-*+o\u2022]|\\(?\\d{1,2}[.)]|\\(?[a-z]\\))\\h|[A-Z][\\w/ -]{1,30}:\\h)");
    /** With what belongs to the words after it: an item's number, and a short "Ah!" or "Yes." */
    private static final Pattern ABBREVIATION = Pattern.compile(
            "(?m)(?:\\b(?i:e\\.g|i\\.e|vs|ver|rev|w|cf)|^\\h{0,8}\\d{1,2})\\.|^\\h{0,7}\\p{Lu}\\p{Ll}{0,2}[.!]");

    private SentenceEnds() {}

    /** Whether one ends just before this offset, at which white space must stand. */
    static boolean at(String text, int offset) {
        if (offset == 0 || text.charAt(offset) > ' ') {
            return false;
        }
        char closing = text.charAt(offset - 1);
        boolean quoteEnds =
                closing == '"' && !(offset + 1 < text.length() && Character.isLowerCase(text.charAt(offset + 1)));
        int stop = offset > 1 && (closing == ')' || quoteEnds) ? offset - 2 : offset - 1;
        char mark = text.charAt(stop);
        if (mark == '?' || ((mark == '!' || mark == '.') && !endsAbbreviation(text, stop))) {
            return true;
        }
        return text.charAt(offset) == '\n' && endsWithLine(text, offset);
    }

    static boolean opensItem(String text, int lineStart) {
        return ITEM.matcher(text).region(lineStart, text.length()).lookingAt();
    }

    private static boolean endsAbbreviation(String text, int dot) {
        return ABBREVIATION
                .matcher(text)
                .region(Math.max(0, dot - 10), dot + 1)
                .useTransparentBounds(true)
                .useAnchoringBounds(false)
                .results()
                .anyMatch(found -> found.end() == dot + 1);
    }

    private static boolean endsWithLine(String text, int lineEnd) {
        int start = text.lastIndexOf('\n', lineEnd - 1) + 1;
        int last = lineEnd - 1;
        while (last >= start && text.charAt(last) <= ' ') {
            last--;
        }
        int next = lineEnd + 1;
        while (next < Math.min(text.length(), lineEnd + REACH)
                && text.charAt(next) <= ' '
                && text.charAt(next) != '\n') {
            next++;
        }
        if (last < start || next == text.length() || text.charAt(last) == ':' || opensItem(text, lineEnd + 1)) {
            return true;
        }
        char first = text.charAt(next);
        return "\n[#$|".indexOf(first) >= 0 || (last - start < SHORT_LINE && !Character.isLowerCase(first));
    }
}
