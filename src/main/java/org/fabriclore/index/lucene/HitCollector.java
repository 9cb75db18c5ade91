package org.fabriclore.index.lucene;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.search.Collector;
import org.apache.lucene.search.LeafCollector;
import org.apache.lucene.search.Scorable;
import org.apache.lucene.search.ScoreMode;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Search;
import org.jspecify.annotations.Nullable;

/** Gathers the total, the top hits and the facet counts of one search. */
final class HitCollector implements Collector {

    private record Scored(int doc, float score) {}

    private final Columns columns;
    private final Search search;
    private final FacetCounter facets;
    private final Comparator<Scored> bestFirst = this::compare;
    private final PriorityQueue<Scored> worstFirst = new PriorityQueue<>(bestFirst.reversed());
    private int total;

    HitCollector(Columns columns, Search search) {
        this.columns = columns;
        this.search = search;
        this.facets = new FacetCounter(columns, search);
    }

    @Override
    public ScoreMode scoreMode() {
        return search.order() == Search.Order.RELEVANCE && search.limit() > 0
                ? ScoreMode.COMPLETE
                : ScoreMode.COMPLETE_NO_SCORES;
    }

    @Override
    public LeafCollector getLeafCollector(LeafReaderContext leaf) {
        boolean scored = scoreMode().needsScores();
        return new LeafCollector() {
            private @Nullable Scorable scorer;

            @Override
            public void setScorer(Scorable scorer) {
                this.scorer = scored ? scorer : null;
            }

            @Override
            public void collect(int doc) throws IOException {
                if (facets.accept(leaf.docBase + doc)) {
                    total++;
                    offer(new Scored(leaf.docBase + doc, scorer == null ? 0 : scorer.score()));
                }
            }
        };
    }

    Hits hits() {
        List<Hits.Hit> top = worstFirst.stream()
                .sorted(bestFirst)
                .map(hit -> new Hits.Hit(columns.ids[hit.doc()], hit.score(), columns.topics[hit.doc()]))
                .toList();
        return new Hits(total, top, facets.counts());
    }

    private void offer(Scored hit) {
        if (worstFirst.size() < search.limit()) {
            worstFirst.add(hit);
        } else if (!worstFirst.isEmpty() && compare(hit, worstFirst.element()) < 0) {
            worstFirst.remove();
            worstFirst.add(hit);
        }
    }

    private int compare(Scored a, Scored b) {
        if (a.score() != b.score()) {
            return Float.compare(b.score(), a.score());
        }
        long first = columns.started[a.doc()];
        long second = columns.started[b.doc()];
        if (first == second) {
            return columns.ids[a.doc()].compareTo(columns.ids[b.doc()]);
        }
        boolean rising = search.order() == Search.Order.OLDEST && Math.min(first, second) != Columns.UNDATED;
        return rising ? Long.compare(first, second) : Long.compare(second, first);
    }
}
