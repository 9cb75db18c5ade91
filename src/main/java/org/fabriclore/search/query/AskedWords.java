package org.fabriclore.search.query;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;

/** The telling words of a question, each with its other spellings, and the queries that weigh and count them. */
public final class AskedWords {
    /** With the limits on synonyms and phrases, this keeps a query under the 1,024 clauses that backends allow. */
    static final int MOST = 48;

    private static final int LONGEST_NAME = 3;
    private static final int MOST_SYNONYMS = 32;

    private static final Set<String> FILLER = TextQueries.termsOf("filler");

    private record Spelled(List<String> terms, float weight) {}

    private final Map<String, List<Spelled>> words = new LinkedHashMap<>();

    AskedWords(String text) {
        List<String> terms = Analyzer.terms(text);
        terms.stream()
                .filter(term -> !saysNothing(term))
                .distinct()
                .limit(MOST)
                .forEach(term -> words.put(term, new ArrayList<>(List.of(new Spelled(List.of(term), 1)))));
        int synonyms = 0;
        for (int from = 0; from < terms.size() && synonyms < MOST_SYNONYMS; from++) {
            for (int to = from + 1; to <= Math.min(terms.size(), from + LONGEST_NAME); to++) {
                List<String> name = terms.subList(from, to);
                synonyms += addSynonyms(name, Synonyms.of(name), Ranking.ASKED_SYNONYM)
                        + addSynonyms(name, Synonyms.near(name), Ranking.ASKED_NEAR_WORD);
            }
        }
    }

    /** "rxe" stands for both words of "soft RoCE", and each gets a share of its score. Returns how many it added. */
    private int addSynonyms(List<String> name, List<List<String>> others, float weight) {
        int added = 0;
        for (List<String> other : others) {
            Spelled spelled = new Spelled(other, weight / name.size());
            for (String term : name) {
                List<Spelled> spellings = words.get(term);
                if (spellings != null && !spellings.contains(spelled)) {
                    spellings.add(spelled);
                    added++;
                }
            }
        }
        return added;
    }

    static boolean saysNothing(String term) {
        return TextQueries.isStopWord(term) || FILLER.contains(term);
    }

    public int size() {
        return words.size();
    }

    /** Threads with any of the words, roughly ranked. A flat sum is quick enough for the whole archive. */
    public Query any() {
        return Query.anyOf(words.values().stream()
                .flatMap(spellings -> spellings.stream().flatMap(AskedWords::weighed))
                .toList());
    }

    /** A clause for each word. It counts once, so that a thread gains more by another word than by a repeated one. */
    public List<Query> scores() {
        return words.values().stream()
                .<Query>map(spellings -> new Query.Best(
                        spellings.stream().flatMap(AskedWords::weighed).toList()))
                .toList();
    }

    /** A clause for each word, which matches where one of these parts has it. */
    public List<Query> eachIn(Field... parts) {
        return words.values().stream()
                .map(spellings -> Query.anyOf(spellings.stream()
                        .flatMap(spelled -> Stream.of(parts).map(part -> Query.sequence(part, spelled.terms())))
                        .toList()))
                .toList();
    }

    public Sought sought() {
        return new Sought(
                words.values().stream()
                        .map(spellings -> spellings.stream()
                                .filter(spelled -> spelled.terms().size() == 1)
                                .map(spelled -> spelled.terms().get(0))
                                .collect(Collectors.toUnmodifiableSet()))
                        .toList(),
                List.of());
    }

    private static Stream<Query> weighed(Spelled spelled) {
        return Stream.of(
                in(Field.SUBJECT, Ranking.ASKED_IN_SUBJECT, spelled),
                in(Field.QUESTION, Ranking.ASKED_IN_QUESTION, spelled),
                in(Field.ANSWER, Ranking.ASKED_IN_REPLIES, spelled),
                in(Field.REPLIES, Ranking.ASKED_IN_REPLIES, spelled));
    }

    private static Query in(Field part, float weight, Spelled spelled) {
        return Query.sequence(part, spelled.terms()).boost(weight * spelled.weight());
    }
}
