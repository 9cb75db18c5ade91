package org.fabriclore.web.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import org.fabriclore.index.Field;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a list of threads depends on, and the addresses of its neighbouring states. A paste is no part of it,
 * and so never gets into an address.
 *
 * @param pick the id of the one error of a paste that is looked for
 * @param expanded the facet that lists all its values
 */
public record SearchState(
        Frame frame,
        String path,
        String text,
        Request request,
        @Nullable String pick,
        @Nullable Facet expanded) {

    public static final String PASTE_PATH = "/search";
    public static final String REPORT_PATH = "/report";

    public static SearchState at(Frame frame, String path) {
        return new SearchState(frame, path, "", Request.DEFAULT, null, null);
    }

    public SearchState about(String words) {
        return new SearchState(frame, path, words, request.page(0, request.limit()), pick, expanded);
    }

    public SearchState picking(@Nullable String errorId) {
        return new SearchState(frame, path, text, request.page(0, request.limit()), errorId, expanded);
    }

    public SearchState expanding(@Nullable Facet facet) {
        return new SearchState(frame, path, text, request, pick, facet);
    }

    public SearchState sorted(Search.Order order) {
        return asking(request.sorted(order)).from(0);
    }

    public SearchState from(int offset) {
        return asking(request.page(offset, request.limit()));
    }

    public SearchState with(Facet facet, List<String> values) {
        return asking(request.with(facet, values)).from(0);
    }

    public SearchState unfiltered() {
        return asking(new Request(Map.of(), request.order(), 0, request.limit(), request.facetLimit()));
    }

    public List<String> chosen(Facet facet) {
        return request.filters().getOrDefault(facet, List.of());
    }

    /** Choosing a version replaces the chosen value above it, or the choice would narrow nothing. */
    public SearchState toggling(Facet facet, String value) {
        List<String> values = new ArrayList<>(chosen(facet));
        if (!values.remove(value) && values.size() < Request.MOST_FILTER_VALUES) {
            values.removeIf(other -> facet.nests() && (below(value, other) || below(other, value)));
            values.add(value);
        }
        // "Or not stated" widens a choice, and goes with the last one.
        if (values.equals(List.of(Field.NOT_STATED))) {
            values.clear();
        }
        return with(facet, values);
    }

    static boolean below(String version, String broader) {
        return version.length() > broader.length()
                && version.startsWith(broader)
                && !Character.isLetterOrDigit(version.charAt(broader.length()));
    }

    /** With the filters as the index spells them, so that a value which was typed loosely can be switched off. */
    public SearchState spelledAs(Map<Facet, List<FacetValue>> facets) {
        Request spelled = request;
        for (Facet facet : request.filters().keySet()) {
            List<String> values = facets.getOrDefault(facet, List.of()).stream()
                    .filter(FacetValue::chosen)
                    .map(FacetValue::value)
                    .toList();
            spelled = values.isEmpty() ? spelled : spelled.with(facet, values);
        }
        return asking(spelled);
    }

    private SearchState asking(Request other) {
        return new SearchState(frame, path, text, other, pick, expanded);
    }

    public boolean pasted() {
        return path.equals(PASTE_PATH);
    }

    public Move move() {
        return new Move(href(), pasted());
    }

    public Move moveTo(String anchor) {
        return new Move(href() + "#" + anchor, pasted());
    }

    public String href() {
        String query = query();
        // The bare root is the home page.
        return frame.to(path) + (query.isEmpty() && path.equals("/") ? "?q=" : query);
    }

    /** Where the box sends new text: it keeps the order and the filters, except an error, which was the last search. */
    public String boxAction() {
        return new SearchState(frame, PASTE_PATH, "", request, null, null)
                .with(Facet.ERROR, List.of())
                .href();
    }

    /** Where a paste is sent to become text for a ticket. */
    public String reportAction() {
        return new SearchState(frame, REPORT_PATH, "", request, pick, null)
                .from(0)
                .href();
    }

    public String feed() {
        Request filters = Request.DEFAULT;
        for (Facet facet : request.filters().keySet()) {
            filters = filters.with(facet, chosen(facet));
        }
        return new SearchState(frame, "/feed.atom", text, filters, null, null).href();
    }

    /** Opens a result at the top of its thread, where the answer is, with the words marked. */
    public String open(Result result) {
        return result.url() + (text.isBlank() ? "" : "?q=" + Permalinks.encode(text)) + "#top";
    }

    private String query() {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        if (!text.isEmpty()) {
            query.add("q=" + Permalinks.encode(text));
        }
        request.filters()
                .forEach((facet, values) ->
                        values.forEach(value -> query.add(facet.key() + "=" + Permalinks.encode(value))));
        if (pick != null) {
            query.add("pick=" + Permalinks.encode(pick));
        }
        if (request.order() != Request.DEFAULT.order()) {
            query.add("sort=" + request.order().name().toLowerCase(Locale.ROOT));
        }
        if (request.limit() != Request.DEFAULT.limit()) {
            query.add("limit=" + request.limit());
        }
        if (request.offset() > 0) {
            query.add("offset=" + request.offset());
        }
        if (expanded != null) {
            query.add("more=" + expanded.key());
        }
        return query.toString();
    }
}
