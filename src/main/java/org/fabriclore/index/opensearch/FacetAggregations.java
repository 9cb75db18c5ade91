package org.fabriclore.index.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits.Count;
import org.fabriclore.index.Search;

/**
 * Asks for a search's facet counts, and reads them.
 *
 * <p>Each shard reports only its commonest values, so their sums can fall short. The reply says by how much at most,
 * which usually proves the counts exact. Where it does not, the search is repeated with {@link #EVERY_VALUE}.
 */
record FacetAggregations(Search search) {

    /** How many values each shard reports. */
    static final int COMMONEST_VALUES = 1000;

    static final int EVERY_VALUE = 1 << 30;

    private static final String TOP = "top";
    private static final String CHOSEN = "chosen";
    private static final String SHORTFALL = "doc_count_error_upper_bound";

    Map<String, Object> request(int valuesAShard) {
        Map<String, Object> facets = new HashMap<>();
        search.facets().forEach((facet, most) -> {
            String field = Schema.counted(facet);
            // The values that follow the wanted ones show whether any of them could belong higher.
            int size = 2 * most + 10;
            Map<String, Object> top = Map.ofEntries(
                    Map.entry("field", field),
                    Map.entry("size", size),
                    Map.entry("shard_size", Math.max(2 * size, valuesAShard)),
                    Map.entry("show_term_doc_count_error", true));
            Map<String, Object> counts = new HashMap<>(Map.of(TOP, Map.of("terms", top)));
            List<String> chosen = chosen(facet);
            if (!chosen.isEmpty()) {
                counts.put(CHOSEN, Map.of("terms", Map.of("field", field, "size", chosen.size(), "include", chosen)));
            }
            Map<Field, List<String>> others = new HashMap<>(search.filters());
            others.remove(facet);
            facets.put(facet.key(), Map.of("filter", OpenSearchQueries.filter(others), "aggs", counts));
        });
        return facets;
    }

    boolean provenExact(JsonNode aggregations) {
        return search.facets().entrySet().stream()
                .allMatch(facet ->
                        provenExact(aggregations.path(facet.getKey().key()).path(TOP), facet.getValue()));
    }

    /** No wanted value can be short, and no other value can reach the last of them. */
    private static boolean provenExact(JsonNode terms, int most) {
        long anyShortfall = terms.path(SHORTFALL).asLong();
        if (anyShortfall == 0 || most == 0) {
            return true;
        }
        JsonNode buckets = terms.path("buckets");
        long lastWanted = threads(buckets.path(most - 1));
        for (int i = 0; i < buckets.size(); i++) {
            long shortfall = buckets.path(i).path(SHORTFALL).asLong();
            if (shortfall > 0 && (i < most || threads(buckets.path(i)) + shortfall >= lastWanted)) {
                return false;
            }
        }
        return threads(buckets.path(buckets.size() - 1)) + anyShortfall < lastWanted;
    }

    Map<Field, List<Count>> counts(JsonNode aggregations) {
        Map<Field, List<Count>> found = new EnumMap<>(Field.class);
        search.facets().forEach((facet, most) -> {
            JsonNode counted = aggregations.path(facet.key());
            Map<String, Count> counts = new LinkedHashMap<>();
            buckets(counted.path(TOP)).stream().limit(most).forEach(count -> counts.put(count.value(), count));
            buckets(counted.path(CHOSEN)).forEach(count -> counts.putIfAbsent(count.value(), count));
            chosen(facet).forEach(value -> counts.putIfAbsent(value, new Count(value, 0)));
            found.put(facet, List.copyOf(counts.values()));
        });
        return found;
    }

    private List<String> chosen(Field facet) {
        return search.filters().getOrDefault(facet, List.of());
    }

    private static List<Count> buckets(JsonNode terms) {
        List<Count> counts = new ArrayList<>();
        terms.path("buckets")
                .forEach(bucket -> counts.add(new Count(bucket.path("key").asText(), threads(bucket))));
        return counts;
    }

    private static int threads(JsonNode bucket) {
        return bucket.path("doc_count").asInt();
    }
}
