package org.fabriclore.search.query;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.index.Spellings;
import org.fabriclore.ingest.VectorStage;
import org.fabriclore.rules.RuleBook;

/** Where words are looked for. */
public final class TextQueries {
    private record Place(Field field, float weight) {}

    private static final List<Place> PLACES = List.of(
            new Place(Field.SUBJECT, Ranking.IN_SUBJECT),
            new Place(Field.QUESTION, Ranking.IN_QUESTION),
            new Place(Field.ANSWER, Ranking.IN_ANSWER),
            new Place(Field.REPLIES, Ranking.IN_REPLIES),
            new Place(Field.ERRORS, Ranking.IN_ERRORS),
            new Place(Field.AUTHORS, Ranking.IN_AUTHORS),
            new Place(Field.PATCHES, Ranking.IN_PATCHES));
    private static final List<Place> PROSE = PLACES.subList(0, 4);
    private static final int LONGEST_PHRASE = 64;
    private static final int MOST_IN_REPORT = 12;

    private static final Set<String> STOP_WORDS = termsOf("stop words");

    /** The threads in which people report or discuss something, and which get a vector. */
    public static final Query REPORTS = Query.anyOf(VectorStage.REPORTS.stream()
            .<Query>map(kind -> new Query.Term(Field.KIND, kind.key()))
            .toList());

    private TextQueries() {}

    static Set<String> termsOf(String list) {
        return Set.copyOf(Analyzer.terms(RuleBook.rule("query/synonyms", list).text("items")));
    }

    /** Whether the term says too little to be required. */
    public static boolean isStopWord(String term) {
        return STOP_WORDS.contains(term);
    }

    /** The terms in a row, in any text of a thread. */
    public static Query anywhere(List<String> terms) {
        return in(PLACES, terms.subList(0, Math.min(terms.size(), LONGEST_PHRASE)));
    }

    /** A word as typed, or in another of its spellings. */
    static Query word(String typed, List<String> terms) {
        List<Query> ways = new ArrayList<>(List.of(anywhere(terms)));
        // Finds a part such as 26418, and lifts the exact name above its look-alikes.
        ways.add(new Query.Term(Field.SPELLINGS, Spellings.of(typed.replaceAll("^\\W++|(?<=\\w)\\W++$", "")))
                .fixed(terms.size() > 1 ? Ranking.EXACT_NAME : Ranking.EXACT_WORD));
        ways.addAll(synonyms(terms));
        return Query.anyOf(ways);
    }

    static List<Query> synonyms(List<String> terms) {
        return Synonyms.of(terms).stream()
                .map(other -> in(PROSE, other).boost(Ranking.SYNONYM))
                .toList();
    }

    static Query prefix(String start) {
        List<Query> ways = new ArrayList<>(List.of(new Query.Prefix(Field.SPELLINGS, Spellings.of(start))));
        if (start.chars().allMatch(c -> Analyzer.isWordCharacter((char) c))) {
            PLACES.forEach(
                    place -> ways.add(new Query.Prefix(place.field(), Spellings.of(start)).boost(place.weight())));
        } else if (!Analyzer.terms(start).isEmpty()) {
            ways.add(anywhere(Analyzer.terms(start)));
        }
        return Query.anyOf(ways);
    }

    /** A bonus for two words that stand side by side, as they do in the query. */
    static Query adjacent(List<String> pair) {
        return in(PLACES.subList(0, 2), pair).boost(Ranking.ADJACENT);
    }

    /** A bonus that puts a report before the patches that have the same words. */
    public static Query inReport(Sought sought) {
        return REPORTS.fixed(Ranking.TYPED_REPORT)
                .lifted(sought.ideas().stream()
                        .flatMap(terms -> terms.stream().sorted())
                        .limit(MOST_IN_REPORT)
                        .map(term -> in(PLACES.subList(0, 2), List.of(term)).boost(Ranking.IN_REPORT))
                        .toList());
    }

    private static Query in(List<Place> places, List<String> terms) {
        return Query.anyOf(places.stream()
                .map(place -> Query.sequence(place.field(), terms).boost(place.weight()))
                .toList());
    }
}
