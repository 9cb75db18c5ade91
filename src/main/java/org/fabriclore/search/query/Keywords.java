package org.fabriclore.search.query;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;

/**
 * A parsed query. Any text parses: what is not valid syntax is searched as words.
 *
 * @param words what a thread should have; a relaxed search asks for only some
 * @param conditions phrases and fields, which always hold
 * @param bonuses what lifts a match
 * @param errors the ids of errors that the text spells out
 * @param cut whether words past {@link #MOST_WORDS} were left out
 */
public record Keywords(
        List<Query> words,
        List<Query> conditions,
        List<Query> excluded,
        List<Query> bonuses,
        List<String> errors,
        Sought sought,
        boolean cut) {
    public static final int MOST_WORDS = 32;

    public static Keywords parse(String text, Vocabulary vocabulary) {
        if (text.length() > Request.LONGEST_QUERY) {
            throw new BadRequest(
                    "q takes up to " + Request.LONGEST_QUERY + " characters. Send a log to match instead.");
        }
        return new KeywordParser(text, vocabulary).parse();
    }

    /** Whether the text is program output, to be matched as a paste, and not words that somebody typed. */
    public static boolean isPaste(String typed) {
        String text = typed.strip();
        if (text.indexOf('\n') >= 0 || text.length() > Request.LONGEST_QUERY) {
            return true;
        }
        List<Token> tokens = Token.in(text);
        boolean syntax = tokens.stream()
                .anyMatch(token -> token.isOr()
                        || token.raw().length() == text.length()
                        // Within a log line, a minus sign is more likely an option's.
                        || (token.negated() && (token.start() == 1 || token.end() == text.length()))
                        || KeywordParser.FIELDS.contains(token.field()));
        return tokens.size() > MOST_WORDS
                || (tokens.size() > 2 && Failures.isLogged(text))
                || (!syntax
                        && tokens.size() > 3
                        && Failures.in(text).stream()
                                .anyMatch(error -> (error.end() - error.start()) * 2 > text.length()));
    }

    /** The words, as typed, that use no syntax and are no stop words. */
    public static List<String> plainWords(String text) {
        return Token.in(text).stream()
                .limit(MOST_WORDS)
                .filter(token -> token.isPlain() && !token.isOr() && !KeywordParser.isStopWord(token))
                .map(Token::raw)
                .filter(word -> !Analyzer.terms(word).isEmpty())
                .distinct()
                .toList();
    }

    /** The words whose minus sign was taken for part of an option or a code, and not as an exclusion. */
    public static List<String> signedWords(String text) {
        return Token.in(text).stream()
                .filter(token -> token.isSignedIn(text))
                .map(Token::raw)
                .toList();
    }

    /** Whether nothing is asked that one thread could match better than another. */
    public boolean isBlank() {
        return words.isEmpty() && sought.size() == 0 && errors.isEmpty();
    }

    /** The query for threads with at least so many of the words. */
    public Query having(int atLeast) {
        List<Query> must = new ArrayList<>(conditions);
        if (!words.isEmpty()) {
            List<Query> ways = new ArrayList<>();
            ways.add(
                    atLeast == words.size()
                            ? Query.allOf(words)
                            : new Query.Bool(List.of(), words, atLeast, List.of()));
            errors.forEach(id -> ways.add(new Query.Term(Field.ERROR, id).fixed(Ranking.TYPED_ERROR)));
            must.add(Query.anyOf(ways));
        }
        return new Query.Bool(must.isEmpty() ? List.of(new Query.All()) : must, bonuses, 0, excluded);
    }
}
