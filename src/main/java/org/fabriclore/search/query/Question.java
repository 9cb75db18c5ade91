package org.fabriclore.search.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;

/**
 * A question, a symptom or a ticket: text whose words are evidence, and need not all be found.
 *
 * @param text without the syntax, for the model
 * @param conditions the threads that the phrases, fields and exclusions allow
 * @param mentions bonuses for the adapters and products that it names
 * @param errors the ids of the errors in it
 * @param isWhole whether it is all that was given, and not the sentences beside some output
 */
public record Question(
        String text, AskedWords words, Query conditions, List<Query> mentions, List<String> errors, boolean isWhole) {
    /** Fewer words are exact terms, unless they are put as a question. A name such as "Open MPI 1.3" is one word. */
    private static final int FEWEST_WORDS = 5;

    private static final int FEWEST_IN_A_QUESTION = 3;
    private static final int MOST_MENTIONS = 8;
    private static final int MOST_ERRORS = 5;
    private static final Pattern ASKS =
            Pattern.compile("(?is)(?:how|why|what|when|where|which|who|can|does|do|is)\\s.*|.*\\w\\?");

    /** Empty where the text is a keyword search. {@code keywords} is the same text, parsed. */
    public static Optional<Question> typed(String typed, Keywords keywords, Vocabulary vocabulary) {
        if (typed.strip().indexOf('\n') >= 0) {
            return inPaste(typed, Failures.in(typed), vocabulary);
        }
        List<Token> tokens = Token.in(typed);
        List<String> syntax = new ArrayList<>();
        List<Token> prose = new ArrayList<>();
        for (Token token : tokens) {
            boolean isField = FieldQueries.of(token, vocabulary).isPresent();
            if (isField || token.negated() || (token.quoted() && token.field().isEmpty())) {
                syntax.add((token.negated() ? "-" : "") + token.raw());
            }
            if (!isField && !token.negated()) {
                prose.add(token);
            }
        }
        String text = prose.stream().map(Token::raw).collect(Collectors.joining(" "));
        long length = keywords.words().size()
                + prose.stream().filter(KeywordParser::isStopWord).count();
        boolean isSentence = length >= (ASKS.matcher(text).matches() ? FEWEST_IN_A_QUESTION : FEWEST_WORDS);
        boolean isExact = !keywords.cut() && tokens.stream().anyMatch(token -> token.isOr() || token.isPrefix());
        boolean isErrorLine = !keywords.errors().isEmpty() && !Ticket.isPersonal(text);
        if (!isSentence || isExact || isErrorLine) {
            return Optional.empty();
        }
        Keywords conditions = Keywords.parse(String.join(" ", syntax), vocabulary);
        Query allowed = syntax.isEmpty()
                ? new Query.All()
                : conditions.having(conditions.words().size()).fixed(0);
        return of(text, allowed, Failures.in(text), true, vocabulary);
    }

    /** The sentences of a pasted text, which has no syntax. Empty where it is only output. */
    public static Optional<Question> inPaste(String paste, List<Failure> errors, Vocabulary vocabulary) {
        Ticket ticket = Ticket.in(paste, errors);
        String text = ticket.sentences();
        return of(
                text.substring(0, Math.min(text.length(), Request.LONGEST_QUERY)),
                new Query.All(),
                errors,
                ticket.isWhole(),
                vocabulary);
    }

    private static Optional<Question> of(
            String text, Query conditions, List<Failure> errors, boolean isWhole, Vocabulary vocabulary) {
        AskedWords words = new AskedWords(text);
        if (words.size() == 0) {
            return Optional.empty();
        }
        List<Query> mentions = vocabulary.find(text).stream()
                .filter(fact -> Facet.of(fact.kind()).isPresent() && fact.kind().namesProduct())
                .map(Fact::value)
                .distinct()
                .limit(MOST_MENTIONS)
                .map(value -> new Query.Term(Field.MENTIONS, value).fixed(Ranking.ASKED_MENTION))
                .toList();
        List<String> ids = errors.stream()
                .filter(error -> !error.fallout() && !error.vague() && !error.routine())
                .map(Failure::id)
                .limit(MOST_ERRORS)
                .toList();
        return Optional.of(new Question(text, words, conditions, mentions, ids, isWhole));
    }

    /** Whether somebody speaks or asks in it. */
    public boolean isPersonal() {
        return Ticket.isPersonal(text);
    }

    /** Whether it may as well be a long list of keywords. */
    public boolean lacksGrammar() {
        return Analyzer.terms(text).stream().noneMatch(AskedWords::saysNothing);
    }
}
