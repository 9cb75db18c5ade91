package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.query.Sought;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Facets;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Reposts;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.results.Snippets;
import org.fabriclore.search.snapshot.Snapshot;

/**
 * The threads that count for one error, within a request's filters. The search index knows only what became of a whole
 * thread, so the status of the error is counted, filtered and ordered here.
 *
 * @param cards each with the status and answer of this error, in the order of their dates
 */
record ErrorThreads(String errorId, List<ThreadCard> cards, Map<Facet, List<FacetValue>> facets) {

    static ErrorThreads of(String errorId, Request request, Snapshot snapshot) throws IOException {
        Findings findings = snapshot.catalog().findings();
        Map<String, ThreadCard> all = new HashMap<>();
        for (String threadId : findings.threadsWith(errorId)) {
            findings.card(threadId).ifPresent(card -> all.put(threadId, card.about(errorId)));
        }
        List<String> chosen = request.filters().getOrDefault(Facet.STATUS, List.of()).stream()
                .map(typed -> Facet.STATUS.valueMeant(typed, snapshot.vocabulary()))
                .toList();
        Request others = request.with(Facet.STATUS, List.of())
                .with(Facet.ERROR, List.of())
                .sorted(request.order() == Search.Order.OLDEST ? Search.Order.OLDEST : Search.Order.NEWEST);
        Search search = searchAmong(
                all.values().stream()
                        .filter(card -> chosen.isEmpty()
                                || chosen.contains(card.status().key())),
                others,
                snapshot);
        Hits hits = snapshot.searcher().search(search);
        Map<Facet, List<FacetValue>> facets = new EnumMap<>(Facet.class);
        facets.putAll(new Facets(snapshot).of(search, hits));
        facets.remove(Facet.ERROR);
        if (facets.containsKey(Facet.STATUS)) {
            Hits ofAnyStatus = chosen.isEmpty()
                    ? hits
                    : snapshot.searcher().search(searchAmong(all.values().stream(), others.counting(0), snapshot));
            facets.put(Facet.STATUS, statuses(cardsOf(ofAnyStatus, all), chosen));
        }
        return new ErrorThreads(errorId, cardsOf(hits, all), facets);
    }

    private static Search searchAmong(Stream<ThreadCard> cards, Request request, Snapshot snapshot) {
        List<String> ids = cards.map(ThreadCard::id).toList();
        return request.toSearch(
                new Query.Ids(ids), Math.min(ids.size(), Request.DEEPEST_RESULT), snapshot.vocabulary());
    }

    private static List<ThreadCard> cardsOf(Hits hits, Map<String, ThreadCard> all) {
        return hits.hits().stream()
                .map(hit -> Objects.requireNonNull(all.get(hit.threadId())))
                .toList();
    }

    private static List<FacetValue> statuses(List<ThreadCard> cards, List<String> chosen) {
        return Stream.of(Status.values())
                .map(status -> new FacetValue(
                        status.key(),
                        (int) cards.stream()
                                .filter(card -> card.status() == status)
                                .count(),
                        status.key(),
                        chosen.contains(status.key()),
                        null))
                .filter(value -> value.count() > 0 || value.chosen())
                .toList();
    }

    List<ThreadCard> fixesFirst() {
        return cards.stream().sorted(Comparator.comparing(ThreadCard::status)).toList();
    }

    List<Result> page(Request request, Snapshot snapshot, Permalinks links) throws IOException {
        Snippets snippets = new Snippets(snapshot, new Highlighter(Sought.wordsOf("")));
        List<ThreadCard> ordered = request.order() == Search.Order.RELEVANCE ? fixesFirst() : cards;
        List<Result> results = new ArrayList<>();
        for (ThreadCard card :
                ordered.stream().skip(request.offset()).limit(request.limit()).toList()) {
            Optional<Snippet> line = snippets.reporting(card, List.of(errorId));
            results.add(Result.of(card, line.isPresent() ? line.get() : snippets.best(card), links));
        }
        return Reposts.fold(results, snapshot);
    }
}
