package org.fabriclore.search.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.index.Analyzer;

/**
 * One word, phrase or {@code field:value} of a query.
 *
 * @param field empty for plain text
 * @param raw as typed, without a leading minus
 * @param start offset of {@code raw} in the query
 */
record Token(String field, String text, boolean quoted, boolean negated, String raw, int start) {
    private static final Pattern TOKEN = Pattern.compile(
            "(-(?=[\\p{L}\"“]))?((?:([a-zA-Z_]{2,16}):(?=\\S))?(?:[\"“]([^\"“”]++)[\"”](?!\\S)|(\\S++)))");

    /** Options and return codes, which people paste with their minus sign. */
    private static final Pattern SIGNED_WORD = Pattern.compile(
            "\\p{L}|np|npernode|ppn|mca|host|hostfile|machinefile|genv|env|l(?:mpi|ib|rdma)\\w*|E[A-Z]{2,}\\W*");

    static List<Token> in(String query) {
        List<Token> tokens = new ArrayList<>();
        for (Matcher token = TOKEN.matcher(query); token.find(); ) {
            boolean quoted = token.group(4) != null;
            tokens.add(new Token(
                    token.group(3) == null ? "" : token.group(3).toLowerCase(Locale.ROOT),
                    token.group(quoted ? 4 : 5),
                    quoted,
                    token.group(1) != null
                            && !SIGNED_WORD.matcher(token.group(2)).matches(),
                    token.group(2),
                    token.start(2)));
        }
        return tokens;
    }

    /** For a field that turns out to be none. */
    Token asText() {
        return new Token("", raw, false, negated, raw, start);
    }

    int end() {
        return start + raw.length();
    }

    boolean isOr() {
        return raw.equals("OR") && !negated;
    }

    boolean isPrefix() {
        return !quoted && text.length() > 2 && text.endsWith("*") && Analyzer.isWordCharacter(text.charAt(0));
    }

    /** Whether it uses no syntax at all. */
    boolean isPlain() {
        return field.isEmpty() && !quoted && !negated && !isPrefix();
    }
}
