package org.fabriclore.search.results;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.extract.facts.VersionOrder;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/** Lays a backend's counts out for reading: commonest first, versions below their product, years in order. */
public record Facets(Snapshot snapshot) {

    public Map<Facet, List<FacetValue>> of(Search search, Hits hits) throws IOException {
        Map<Facet, List<FacetValue>> facets = new EnumMap<>(Facet.class);
        for (Facet facet : Facet.values()) {
            List<Hits.Count> counts = hits.counts().get(facet.field());
            if (counts != null) {
                List<String> chosen = search.filters().getOrDefault(facet.field(), List.of());
                facets.put(
                        facet,
                        facet.isOfSystem()
                                ? ofSystem(
                                        facet, counts, chosen, search.facets().getOrDefault(facet.field(), 1) - 1)
                                : values(facet, counts, chosen));
            }
        }
        return facets;
    }

    /** "Not stated" comes last, and only beside a choice: it then says how many threads that choice hides unjudged. */
    private List<FacetValue> ofSystem(Facet facet, List<Hits.Count> counts, List<String> chosen, int most)
            throws IOException {
        List<Hits.Count> stated = new ArrayList<>();
        List<Hits.Count> unstated = new ArrayList<>();
        for (Hits.Count count : counts) {
            if (count.value().equals(Field.NOT_STATED)) {
                unstated.add(count);
            } else if (stated.size() < most || chosen.contains(count.value())) {
                stated.add(count);
            }
        }
        List<FacetValue> values = new ArrayList<>(values(facet, stated, chosen));
        values.addAll(values(facet, chosen.isEmpty() ? List.of() : unstated, chosen));
        return values;
    }

    private List<FacetValue> values(Facet facet, List<Hits.Count> counts, List<String> chosen) throws IOException {
        Set<String> listed = counts.stream().map(Hits.Count::value).collect(Collectors.toSet());
        List<FacetValue> values = new ArrayList<>();
        for (Hits.Count count : counts) {
            String value = count.value();
            String label = facet == Facet.ERROR
                    ? snapshot.catalog()
                            .findings()
                            .errorTitle(value)
                            .map(Addresses::obscure)
                            .orElse(value)
                    : value;
            values.add(new FacetValue(
                    value,
                    count.threads(),
                    label,
                    chosen.contains(value),
                    facet.nests() ? parentOf(facet, value, listed) : null));
        }
        if (facet == Facet.YEAR) {
            values.sort(Comparator.comparing(FacetValue::value));
        }
        if (!facet.nests()) {
            return values;
        }
        List<FacetValue> tree = new ArrayList<>();
        values.stream().filter(value -> value.parent() == null).forEach(root -> addWithVersions(root, values, tree));
        return tree;
    }

    private @Nullable String parentOf(Facet facet, String value, Set<String> listed) {
        String parent = null;
        for (String broader : facet.lineage(value, snapshot.vocabulary())) {
            if (broader.length() < value.length() && listed.contains(broader)) {
                parent = broader;
            }
        }
        return parent;
    }

    private static void addWithVersions(FacetValue parent, List<FacetValue> all, List<FacetValue> tree) {
        tree.add(parent);
        all.stream()
                .filter(value -> parent.value().equals(value.parent()))
                .sorted(Comparator.comparing(FacetValue::value, VersionOrder.INSTANCE))
                .forEach(child -> addWithVersions(child, all, tree));
    }
}
