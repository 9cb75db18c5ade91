package org.fabriclore.search.query;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;

/** Turns one query's text into {@link Keywords}. */
final class KeywordParser {
    static final Set<String> FIELDS = Stream.concat(
                    Stream.of("subject", "from", "after", "before", "is"),
                    Stream.of(Facet.values()).map(Facet::key))
            .collect(Collectors.toUnmodifiableSet());

    private static final int LONGEST_NAME = 3;
    private static final int MOST_PAIRS = 8;

    private final String text;
    private final Vocabulary vocabulary;
    private final List<Fact> facts;
    private final List<Query> words = new ArrayList<>();
    private final List<Query> conditions = new ArrayList<>();
    private final List<Query> excluded = new ArrayList<>();
    private final Set<Set<String>> ideas = new LinkedHashSet<>();
    private final List<String> prefixes = new ArrayList<>();

    KeywordParser(String text, Vocabulary vocabulary) {
        this.text = text;
        this.vocabulary = vocabulary;
        facts = vocabulary.find(text).stream()
                .filter(fact -> Facet.of(fact.kind()).isPresent() && fact.kind().namesProduct())
                .toList();
    }

    Keywords parse() {
        List<Token> all = Token.in(text).stream()
                .map(token -> token.field().isEmpty()
                                || FieldQueries.of(token, vocabulary).isPresent()
                        ? token
                        : token.asText())
                .filter(token -> !Analyzer.terms(token.raw()).isEmpty())
                .toList();
        List<Token> tokens = all.subList(0, Math.min(all.size(), Keywords.MOST_WORDS));
        boolean onlyStopWords = tokens.stream()
                .allMatch(token ->
                        isStopWord(token) || token.negated() || !token.field().isEmpty());
        for (int at = 0; at < tokens.size(); ) {
            Token token = tokens.get(at);
            if (token.negated()) {
                excluded.add(queryOf(token, false));
                at++;
            } else if (orFollows(tokens, at)) {
                at = addChoice(tokens, at);
            } else if (!token.isPlain()) {
                (token.field().isEmpty() && !token.quoted() ? words : conditions).add(queryOf(token, true));
                at++;
            } else {
                at = addName(tokens, at, onlyStopWords);
            }
        }
        if (all.isEmpty() && !text.isBlank() && !text.strip().equals("*")) {
            // Punctuation alone is in no index, and should not find everything.
            words.add(new Query.Term(Field.SPELLINGS, "?"));
        }
        List<String> errors = tokens.stream().allMatch(token -> !token.quoted() && !token.isOr())
                ? Failures.in(text).stream()
                        .filter(this::isMostOfTheQuery)
                        .map(Failure::id)
                        .toList()
                : List.of();
        return new Keywords(
                words,
                conditions,
                excluded,
                pairs(tokens),
                errors,
                new Sought(List.copyOf(ideas), prefixes),
                all.size() > tokens.size());
    }

    private boolean isMostOfTheQuery(Failure error) {
        return !error.vague()
                && (error.end() - error.start()) * 2 > text.strip().length();
    }

    private static boolean orFollows(List<Token> tokens, int at) {
        return at + 2 < tokens.size()
                && tokens.get(at + 1).isOr()
                && !tokens.get(at + 2).negated();
    }

    private int addChoice(List<Token> tokens, int first) {
        List<Query> choices = new ArrayList<>(List.of(queryOf(tokens.get(first), true)));
        int at = first;
        for (; orFollows(tokens, at); at += 2) {
            choices.add(queryOf(tokens.get(at + 2), true));
        }
        (tokens.get(first).field().isEmpty() ? words : conditions).add(Query.anyOf(choices));
        return at + 1;
    }

    /** Takes as many plain words as make one name, such as "Open MPI 1.3" or "queue pair"; at least one. */
    private int addName(List<Token> tokens, int first, boolean keepStopWords) {
        for (int end = Math.min(tokens.size(), first + LONGEST_NAME); end > first + 1; end--) {
            List<Token> name = tokens.subList(first, end);
            if (name.stream().allMatch(token -> token.isPlain() && !token.isOr()) && !orFollows(tokens, end - 1)) {
                int from = name.get(0).start();
                int to = tokens.get(end - 1).end();
                List<Query> ways = new ArrayList<>(mentions(from, to));
                ways.addAll(TextQueries.synonyms(Analyzer.terms(text.substring(from, to))));
                if (!ways.isEmpty()) {
                    ways.add(Query.allOf(
                            name.stream().map(token -> queryOf(token, true)).toList()));
                    words.add(Query.anyOf(ways));
                    return end;
                }
            }
        }
        if (keepStopWords || !isStopWord(tokens.get(first))) {
            words.add(queryOf(tokens.get(first), true));
        }
        return first + 1;
    }

    private Query queryOf(Token token, boolean wanted) {
        List<String> terms = Analyzer.terms(token.text());
        if (wanted
                && (token.field().isEmpty()
                        || token.field().equals("subject")
                        || token.field().equals("error"))) {
            seek(token, terms);
        }
        if (!token.field().isEmpty()) {
            return FieldQueries.of(token, vocabulary).orElseThrow();
        }
        if (token.isPrefix()) {
            return TextQueries.prefix(token.text().replaceAll("\\*++$", ""));
        }
        if (token.quoted() || !wanted) {
            return TextQueries.anywhere(terms);
        }
        List<Query> ways = new ArrayList<>(mentions(token.start(), token.end()));
        ways.add(TextQueries.word(token.text(), terms));
        return Query.anyOf(ways);
    }

    /** Threads that name, in any spelling, the adapter or product that this stretch of the query names. */
    private List<Query> mentions(int from, int to) {
        return facts.stream()
                .filter(fact -> fact.start() == from && fact.end() == to)
                .map(fact -> new Query.Term(Field.MENTIONS, fact.value()).fixed(Ranking.MENTION))
                .toList();
    }

    private void seek(Token token, List<String> terms) {
        if (token.isPrefix()) {
            prefixes.add(token.text().replaceAll("\\*++$", "").toLowerCase(Locale.ROOT));
            return;
        }
        for (String term : terms) {
            if ((terms.size() == 1 || !TextQueries.isStopWord(term)) && ideas.size() < Keywords.MOST_WORDS) {
                Set<String> spellings = new HashSet<>(Set.of(term));
                if (terms.size() == 1 && !token.quoted()) {
                    Synonyms.of(terms).stream()
                            .filter(other -> other.size() == 1)
                            .forEach(spellings::addAll);
                }
                ideas.add(spellings);
            }
        }
    }

    static boolean isStopWord(Token token) {
        return token.isPlain() && TextQueries.isStopWord(Analyzer.joinedTerms(token.text()));
    }

    private static List<Query> pairs(List<Token> tokens) {
        List<Query> pairs = new ArrayList<>();
        for (int i = 1; i < tokens.size() && pairs.size() < MOST_PAIRS; i++) {
            List<Token> pair = tokens.subList(i - 1, i + 1);
            if (pair.stream().allMatch(token -> token.isPlain() && !isStopWord(token))) {
                List<String> left = Analyzer.terms(pair.get(0).text());
                pairs.add(TextQueries.adjacent(List.of(
                        left.get(left.size() - 1),
                        Analyzer.terms(pair.get(1).text()).get(0))));
            }
        }
        return pairs;
    }
}
