package org.fabriclore.index;

import java.util.List;
import org.apache.lucene.analysis.miscellaneous.ASCIIFoldingFilter;

/**
 * Text to terms, for documents and queries and for every backend.
 *
 * <p>A term is a run of letters and digits, in lower case and without accents; plain words are stemmed. So {@code
 * mlx4_core}, {@code code=12} and {@code 2.6.18-128.el5} become phrases of their parts, which finds them whole, by any
 * part, and however they are punctuated. {@link Field#SPELLINGS} adds what terms lose.
 */
public final class Analyzer {

    /** Longer runs are encoded data, and are cut. */
    static final int LONGEST_TERM = 64;

    private static final int SHORTEST_STEMMED = 4;
    private static final ThreadLocal<Stems> STEMS = ThreadLocal.withInitial(Stems::new);

    private Analyzer() {}

    public static List<String> terms(String text) {
        String joined = joinedTerms(text);
        return joined.isEmpty() ? List.of() : List.of(joined.split(" ", -1));
    }

    /** The terms with single spaces between them. */
    public static String joinedTerms(String text) {
        Stems stems = STEMS.get();
        StringBuilder terms = new StringBuilder(text.length());
        char[] term = new char[LONGEST_TERM + 4];
        int length = 0;
        boolean plain = true;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            boolean ideograph = c >= 0x2e80 && Character.isIdeographic(c);
            if (isWordCharacter(c) && !ideograph) {
                if (length < LONGEST_TERM) {
                    length = fold(c, term, length);
                    plain &= term[length - 1] >= 'a' && term[length - 1] <= 'z';
                }
                continue;
            }
            if (plain && length >= SHORTEST_STEMMED) {
                terms.append(stems.of(term, length)).append(' ');
            } else if (length > 0) {
                terms.append(term, 0, length).append(' ');
            }
            if (ideograph) {
                terms.append(c).append(' ');
            }
            length = 0;
            plain = true;
        }
        terms.setLength(Math.max(0, terms.length() - 1));
        return terms.toString();
    }

    public static boolean isWordCharacter(char c) {
        return c < 0x80
                ? (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c >= 'A' && c <= 'Z')
                : Character.isLetterOrDigit(c);
    }

    /** Writes the character's plain form, which can be up to four long, and returns the new length. */
    static int fold(char c, char[] into, int length) {
        if (c < 0x80) {
            into[length] = c >= 'A' && c <= 'Z' ? (char) (c + ('a' - 'A')) : c;
            return length + 1;
        }
        return ASCIIFoldingFilter.foldToASCII(new char[] {Character.toLowerCase(c)}, 0, into, length, 1);
    }
}
