package org.fabriclore.search.meaning;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Question;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.query.TextQueries;
import org.fabriclore.search.snapshot.Snapshot;
import org.fabriclore.text.embedding.Embedder;

/**
 * The threads worth showing for a question. No filter has a say in it, so that each facet value leads to as many of
 * them as it counts.
 *
 * @param hits best first; none where nothing fits
 * @param nearInMeaning the ids of those that lack most of the words
 * @param usedMeaning false where the words alone had to do
 */
public record Shortlist(List<Hits.Hit> hits, Set<String> nearInMeaning, boolean usedMeaning) {
    /** So many are drawn by words, so many by meaning, and so many kept. */
    private static final int MOST = 100;

    public static Shortlist of(Question question, Snapshot snapshot) throws IOException {
        // The model and the search by words take about as long, so each gets a core.
        CompletableFuture<Optional<byte[]>> embedded =
                CompletableFuture.supplyAsync(() -> snapshot.meanings().ofText(question.text()));
        Set<String> drawn = new LinkedHashSet<>(drawnByWords(question, snapshot));
        Optional<byte[]> vector = embedded.join();
        vector.ifPresent(asked -> drawn.addAll(snapshot.meanings().nearest(asked, Ranking.FAIRLY_NEAR, MOST)));
        List<Candidate> candidates = weighed(List.copyOf(drawn), question, vector, snapshot);
        boolean anyFits = candidates.stream().anyMatch(Candidate::convinces);
        List<Candidate> ranked = candidates.stream()
                .filter(candidate -> anyFits && candidate.isPlausible())
                .sorted(Comparator.comparing(Candidate::score).reversed())
                .limit(MOST)
                .toList();
        List<Candidate> kept = ranked.stream()
                .filter(candidate -> candidate.traits().hasTheError()
                        || candidate.score() >= ranked.get(0).score() - Ranking.FAR_BEHIND)
                .toList();
        return new Shortlist(
                kept.stream()
                        .map(candidate -> scored(candidate.hit(), candidate.score()))
                        .toList(),
                kept.stream()
                        .filter(Candidate::lacksTheWords)
                        .map(candidate -> candidate.hit().threadId())
                        .collect(Collectors.toUnmodifiableSet()),
                vector.isPresent());
    }

    /** Matches these threads, for a backend to filter and count. */
    public Query threads() {
        return new Query.Ids(hits.stream().map(Hits.Hit::threadId).toList());
    }

    /** Those of them that are among the others, best first. */
    public List<Hits.Hit> among(List<Hits.Hit> others) {
        Set<String> ids = others.stream().map(Hits.Hit::threadId).collect(Collectors.toSet());
        return hits.stream().filter(hit -> ids.contains(hit.threadId())).toList();
    }

    private static List<String> drawnByWords(Question question, Snapshot snapshot) throws IOException {
        List<Query> ways = new ArrayList<>(question.mentions());
        ways.add(question.words().any());
        ways.add(Traits.withAnErrorOf(question).fixed(Ranking.PASTED_ERROR));
        ways.add(TextQueries.REPORTS.fixed(Ranking.TYPED_REPORT));
        // Lucene scores a bare disjunction several times as fast as one inside a conjunction.
        Query byWords = question.conditions() instanceof Query.All
                ? Query.anyOf(ways)
                : Query.allOf(List.of(question.conditions(), Query.anyOf(ways)));
        return best(byWords, MOST, snapshot).stream().map(Hits.Hit::threadId).toList();
    }

    private static List<Candidate> weighed(
            List<String> ids, Question question, Optional<byte[]> vector, Snapshot snapshot) throws IOException {
        Query drawn = new Query.Ids(ids);
        List<Query> evidence = new ArrayList<>(question.words().scores());
        evidence.addAll(question.mentions());
        List<Hits.Hit> hits =
                best(Query.allOf(List.of(drawn, question.conditions())).lifted(evidence), ids.size(), snapshot);
        Map<String, Traits> traits = best(drawn.lifted(Traits.clauses(question)), ids.size(), snapshot).stream()
                .collect(Collectors.toMap(Hits.Hit::threadId, hit -> new Traits(Math.round(hit.score()))));
        Map<String, byte[]> vectors = vector.isEmpty()
                ? Map.of()
                : snapshot.meanings().ofThreads(ids, snapshot.catalog().findings());
        int asked = question.words().size();
        // The best thread's words score 1, or less where no thread has even a third of them.
        int mostHeld =
                traits.values().stream().mapToInt(Traits::wordsInOpening).max().orElse(0);
        float scale = hits.isEmpty() || hits.get(0).score() == 0
                ? 0
                : Math.min(1, 3f * Math.max(1, mostHeld) / asked) / hits.get(0).score();
        List<Candidate> candidates = new ArrayList<>();
        for (Hits.Hit hit : hits) {
            byte[] own = vectors.get(hit.threadId());
            candidates.add(new Candidate(
                    scored(hit, hit.score() * scale),
                    traits.getOrDefault(hit.threadId(), new Traits(0)),
                    own == null ? null : Embedder.similarity(vector.orElseThrow(), own),
                    asked));
        }
        return candidates;
    }

    private static List<Hits.Hit> best(Query query, int most, Snapshot snapshot) throws IOException {
        return snapshot.searcher().search(Search.top(query, most)).hits();
    }

    private static Hits.Hit scored(Hits.Hit hit, float score) {
        return new Hits.Hit(hit.threadId(), score, hit.topic());
    }
}
