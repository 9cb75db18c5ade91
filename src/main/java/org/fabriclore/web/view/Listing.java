package org.fabriclore.web.view;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.index.Field;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Result;

/** One page of threads with its facets: the body of the search, paste and error pages. */
public record Listing(SearchState state, int total, List<Result> results, Map<Facet, List<FacetValue>> facets) {

    /** A filter in force. */
    public record Chip(Facet facet, String label, Move removal) {}

    public Listing {
        state = state.spelledAs(facets);
    }

    public List<FacetPanel> panels() {
        return Facet.inPanelOrder().stream()
                .filter(facet -> !values(facet).isEmpty())
                .map(facet -> FacetPanel.of(
                        facet,
                        values(facet).stream()
                                .filter(value -> !isUnstated(value))
                                .toList(),
                        facet == state.expanded()))
                .toList();
    }

    public List<FacetValue> values(Facet facet) {
        return facets.getOrDefault(facet, List.of());
    }

    /** Beside a choice in this facet, the threads that do not state the fact at all. */
    public Optional<FacetValue> unstated(Facet facet) {
        return values(facet).stream().filter(Listing::isUnstated).findFirst();
    }

    private static boolean isUnstated(FacetValue value) {
        return value.value().equals(Field.NOT_STATED);
    }

    /** In the same order in every row, and without a version that another one spells out. */
    public static List<ThreadCard.Tag> tags(Result result) {
        return result.system().stream()
                .filter(tag -> tag.kind() == FactKind.HCA
                        || result.system().stream().noneMatch(other -> SearchState.below(other.value(), tag.value())))
                .sorted(Comparator.comparing(ThreadCard.Tag::kind))
                .toList();
    }

    public List<Chip> chips() {
        List<Chip> chips = new ArrayList<>();
        state.request().filters().forEach((facet, chosen) -> {
            for (String value : chosen) {
                String label = values(facet).stream()
                        .filter(listed -> listed.value().equals(value))
                        .map(FacetValue::label)
                        .findFirst()
                        .orElse(value);
                chips.add(new Chip(facet, label, state.toggling(facet, value).move()));
            }
        });
        return chips;
    }

    /** The words and filters in a line, for the page's title. */
    public String summary() {
        List<String> parts = Stream.concat(
                        Stream.of(state.text()), chips().stream().map(Chip::label))
                .filter(part -> !part.isBlank())
                .toList();
        return parts.isEmpty() ? "All threads" : String.join(" · ", parts);
    }

    public Pager pager() {
        Request request = state.request();
        return new Pager(
                Math.min(total, Request.DEEPEST_RESULT / request.limit() * request.limit()),
                request.offset(),
                request.limit(),
                offset -> state.from(offset).move());
    }
}
