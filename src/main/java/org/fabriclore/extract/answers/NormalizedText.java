package org.fabriclore.extract.answers;

import java.util.Locale;
import java.util.Map;
import org.fabriclore.rules.RuleBook;

/**
 * Brings text into the form that cues are written in: lower case, contractions spelled out, and a space before and
 * after every word and every mark that parts clauses. Other punctuation is dropped.
 */
final class NormalizedText {

    private static final Map<String, String> CONTRACTIONS =
            RuleBook.rule("answers", "contractions").keysByItem();

    private NormalizedText() {}

    static String of(String text, int start, int end) {
        StringBuilder words = new StringBuilder(end - start + 8).append(' ');
        for (int at = start; at < end; ) {
            int wordEnd = wordEnd(text, at, end);
            if (wordEnd > at) {
                String word = text.substring(at, wordEnd)
                        .toLowerCase(Locale.ROOT)
                        .replace('’', '\'')
                        .replace('?', '\'');
                words.append(CONTRACTIONS.getOrDefault(word, word)).append(' ');
                at = wordEnd;
            } else {
                char mark = text.charAt(at++);
                if (",;:()".indexOf(mark) >= 0 || (mark == '-' && text.startsWith(" ", at))) {
                    words.append(", ");
                }
            }
        }
        return words.toString();
    }

    /** Names such as {@code msi_x=0} and {@code 1.4.2} are one word. Pipermail turns a curly apostrophe into "?". */
    private static int wordEnd(String text, int start, int limit) {
        int at = start;
        while (at < limit
                && (Character.isLetterOrDigit(text.charAt(at))
                        || (at > start
                                && at + 1 < limit
                                && "'’?._-=/".indexOf(text.charAt(at)) >= 0
                                && Character.isLetterOrDigit(text.charAt(at + 1))))) {
            at++;
        }
        return at;
    }
}
