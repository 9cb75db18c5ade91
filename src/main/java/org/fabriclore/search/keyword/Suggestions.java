package org.fabriclore.search.keyword;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.snapshot.Snapshot;

/**
 * What to offer while somebody types.
 *
 * @param filters facet values, errors among them, that hold the text
 * @param threads the best threads, taking the last word as unfinished
 */
public record Suggestions(List<Filter> filters, List<Result> threads) {
    private static final int EACH = 5;
    private static final int SHORTEST = 2;
    private static final int LONGEST = 200;
    private static final List<Facet> OFFERED = Facet.ofSystemsAfter(Facet.LIST);

    public record Filter(Facet facet, String value, String label, int count) {
        @JsonProperty
        public String facetLabel() {
            return facet.label();
        }
    }

    public static Suggestions of(String typed, Snapshot snapshot, Permalinks links) throws IOException {
        return of(typed, Request.DEFAULT, snapshot, links);
    }

    /** Facet values and threads are those within the request's filters. An error leads to its own page, which has none. */
    public static Suggestions of(String typed, Request request, Snapshot snapshot, Permalinks links)
            throws IOException {
        String text = typed.strip();
        if (squeezed(text).length() < SHORTEST || text.length() > LONGEST) {
            return new Suggestions(List.of(), List.of());
        }
        List<Filter> filters = new ArrayList<>(facetValues(squeezed(text), request, snapshot));
        snapshot.catalog()
                .findings()
                .errors(text, 0, EACH - 2)
                .forEach(error -> filters.add(
                        new Filter(Facet.ERROR, error.id(), Addresses.obscure(error.title()), error.threads())));
        String unfinished = typed.matches("(?s)(.*\\s)?\\p{L}\\w{2,}") ? text + "*" : text;
        SearchResults found = new KeywordSearch(snapshot, links)
                .byKeywords(
                        unfinished,
                        Keywords.parse(unfinished, snapshot.vocabulary()),
                        request.page(0, EACH).counting(0));
        return new Suggestions(filters, found.relaxed() ? List.of() : found.results());
    }

    private static List<Filter> facetValues(String start, Request request, Snapshot snapshot) throws IOException {
        Map<Field, Integer> wanted =
                OFFERED.stream().collect(Collectors.toMap(Facet::field, facet -> Request.MOST_FACET_VALUES));
        Search within = request.toSearch(new Query.All(), 0, snapshot.vocabulary());
        Hits all = snapshot.searcher()
                .search(new Search(within.query(), within.filters(), Search.Order.NEWEST, 0, wanted));
        return OFFERED.stream()
                .flatMap(facet -> all.counts().getOrDefault(facet.field(), List.of()).stream()
                        .filter(count ->
                                count.threads() > 0 && squeezed(count.value()).startsWith(start))
                        .filter(count -> !count.value().equals(Field.NOT_STATED))
                        .map(count -> new Filter(facet, count.value(), count.value(), count.threads())))
                .sorted(Comparator.comparingInt(Filter::count).reversed())
                .limit(EACH)
                .toList();
    }

    private static String squeezed(String text) {
        return text.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
    }
}
