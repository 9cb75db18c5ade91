package org.fabriclore.search.keyword;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Facets;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Reposts;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.results.Snippets;
import org.fabriclore.search.snapshot.Snapshot;

/** Runs a keyword search. Where no thread has all the words, it asks for fewer. */
public record KeywordSearch(Snapshot snapshot, Permalinks links) {
    private static final List<Query> ANSWERED = List.of(
            new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(Ranking.SOLVED),
            new Query.Term(Field.STATUS, Status.SUGGESTED.key()).fixed(Ranking.SUGGESTED));

    public SearchResults run(String text, Request request) throws IOException {
        Keywords keywords = Keywords.parse(text, snapshot.vocabulary());
        // Without words there is nothing to rank by, unless an error is chosen: then its fixes come first.
        boolean ranked = request.order() == Search.Order.RELEVANCE
                && (!keywords.isBlank() || request.filters().containsKey(Facet.ERROR));
        int all = keywords.words().size();
        int needed = all;
        Search search = searchFor(keywords.having(all), request, ranked);
        Hits hits = snapshot.searcher().search(search);
        boolean wordsAtFault = hits.total() == 0
                && all > 0
                && (request.filters().isEmpty() || count(Search.top(search.query(), 0)) == 0);
        while (wordsAtFault && hits.total() == 0 && needed > 1) {
            needed = needed == all ? all - 1 : needed / 2;
            search = searchFor(keywords.having(needed), request, ranked);
            hits = snapshot.searcher().search(search);
        }
        return new SearchResults(
                hits.total(),
                page(ranked ? Reposts.demote(hits.hits()) : hits.hits(), keywords, request, search),
                new Facets(snapshot).of(search, hits),
                needed < all && hits.total() > 0,
                wordsAtFault ? new Respelling(snapshot.searcher()).of(text).orElse(null) : null,
                hits.total() == 0 ? loosenings(search.query(), request) : List.of(),
                keywords.cut() ? "Only the first " + Keywords.MOST_WORDS + " words were searched." : null);
    }

    private Search searchFor(Query query, Request request, boolean ranked) {
        int wanted = request.limit() == 0 ? 0 : request.offset() + request.limit();
        if (ranked) {
            return request.toSearch(
                    query.lifted(ANSWERED), wanted == 0 ? 0 : Math.max(wanted, Reposts.WINDOW), snapshot.vocabulary());
        }
        Search.Order order = request.order() == Search.Order.OLDEST ? Search.Order.OLDEST : Search.Order.NEWEST;
        return request.sorted(order).toSearch(query, wanted, snapshot.vocabulary());
    }

    private List<Result> page(List<Hits.Hit> hits, Keywords keywords, Request request, Search search)
            throws IOException {
        Snippets snippets = new Snippets(snapshot, new Highlighter(keywords.sought()));
        List<String> errors =
                keywords.isBlank() ? search.filters().getOrDefault(Field.ERROR, List.of()) : keywords.errors();
        List<Result> results = new ArrayList<>();
        for (Hits.Hit hit :
                hits.stream().skip(request.offset()).limit(request.limit()).toList()) {
            // A writer may just have merged the thread into another.
            ThreadCard card = snapshot.catalog().findings().card(hit.threadId()).orElse(null);
            if (card != null) {
                Optional<Snippet> reported = snippets.reporting(card, errors);
                results.add(Result.of(card, reported.isPresent() ? reported.get() : snippets.best(card), links));
            }
        }
        return results;
    }

    private List<SearchResults.Loosening> loosenings(Query query, Request request) throws IOException {
        List<SearchResults.Loosening> loosenings = new ArrayList<>();
        for (Facet facet : request.filters().keySet()) {
            int total = count(request.with(facet, List.of()).counting(0).toSearch(query, 0, snapshot.vocabulary()));
            if (total > 0) {
                loosenings.add(new SearchResults.Loosening(facet, total));
            }
        }
        return loosenings;
    }

    private int count(Search search) throws IOException {
        return snapshot.searcher().search(search).total();
    }
}
