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

    /** Return codes, and options that are no words, which people paste with their minus sign. */
    private static final Pattern SIGNED_WORD =
            Pattern.compile("\\p{L}|np|npernode|ppn|mca|genv|l(?:mpi|rdma|ib(?:verbs|umad|mad|cm))\\w*|E[A-Z]{2,}\\W*");
    /** The options below are words too, and so keep their sign only after a launcher or a compiler. */
    private static final Pattern COMMAND =
            Pattern.compile("(?:\\S*/)?(?:mpi(?:run|exec|cc|cxx|f77|f90|fort)|orterun|srun|gcc|ld)(?:[._]\\w+)?:?");

    private static final Pattern OPTION = Pattern.compile("host|hostfile|machinefile|env");

    static List<Token> in(String query) {
        List<Token> tokens = new ArrayList<>();
        boolean inCommand = false;
        for (Matcher token = TOKEN.matcher(query); token.find(); ) {
            boolean quoted = token.group(4) != null;
            String raw = token.group(2);
            boolean hasSyntax = quoted || token.group(3) != null;
            boolean signed = SIGNED_WORD.matcher(raw).matches()
                    || (inCommand && !hasSyntax && OPTION.matcher(raw).matches());
            tokens.add(new Token(
                    token.group(3) == null ? "" : token.group(3).toLowerCase(Locale.ROOT),
                    token.group(quoted ? 4 : 5),
                    quoted,
                    token.group(1) != null && !signed,
                    raw,
                    token.start(2)));
            inCommand |= COMMAND.matcher(raw).matches();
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

    /** Whether it was typed with a minus sign that excludes nothing. */
    boolean isSignedIn(String query) {
        return !negated && start > 0 && query.charAt(start - 1) == '-';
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
