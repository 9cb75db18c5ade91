package org.fabriclore.web.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;

/**
 * One facet in the side bar.
 *
 * @param hasMore whether values were left out
 */
public record FacetPanel(Facet facet, List<Node> nodes, boolean hasMore, boolean expanded) {

    private static final int SHOWN = 5;

    /** A value with the versions below it. */
    public record Node(FacetValue value, List<Node> versions) {

        public boolean holdsChoice() {
            return value.chosen() || versions.stream().anyMatch(Node::holdsChoice);
        }
    }

    /** Shows the commonest values and the chosen ones; all, if it is expanded. */
    static FacetPanel of(Facet facet, List<FacetValue> values, boolean expanded) {
        List<Node> all = below(
                "",
                values.stream()
                        .collect(Collectors.groupingBy(value -> Objects.requireNonNullElse(value.parent(), ""))));
        int room = expanded ? all.size() : facet == Facet.YEAR ? 0 : SHOWN;
        List<Node> shown = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            if (i < room || all.get(i).holdsChoice()) {
                shown.add(all.get(i));
            }
        }
        return new FacetPanel(facet, shown, shown.size() < all.size(), expanded);
    }

    private static List<Node> below(String parent, Map<String, List<FacetValue>> byParent) {
        return byParent.getOrDefault(parent, List.of()).stream()
                .map(value -> new Node(value, value.value().isEmpty() ? List.of() : below(value.value(), byParent)))
                .toList();
    }

    public String anchor() {
        return "facet-" + facet.key();
    }

    /** Versions start folded, except on the way to a choice and below the commonest OFED if it has few. */
    public boolean unfolds(Node node) {
        return node.holdsChoice()
                || (facet == Facet.OFED
                        && node.equals(nodes.get(0))
                        && node.versions().size() <= SHOWN);
    }

    public String label(Node node) {
        String label = node.value().label();
        return facet == Facet.STATUS || facet == Facet.KIND ? Words.capital(label) : label;
    }
}
