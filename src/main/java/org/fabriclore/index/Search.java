package org.fabriclore.index;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/**
 * A request to a backend.
 *
 * @param filters chosen facet values: any within a facet, all across facets
 * @param limit how many hits to return, from the top
 * @param facets the facets to count, each with the most values wanted. A facet is counted under every filter but its
 *     own, so a chosen facet still shows its other values
 */
public record Search(
        Query query, Map<Field, List<String>> filters, Order order, int limit, Map<Field, Integer> facets) {

    /** The longest that a backend works on one search before it refuses. */
    public static final Duration TIME_LIMIT = Duration.ofSeconds(5);

    /** Ties go to the newer thread, then to the lower id. Threads with no date come last in both date orders. */
    public enum Order {
        RELEVANCE,
        NEWEST,
        OLDEST
    }

    /** The best threads, with no filter and no counts. */
    public static Search top(Query query, int limit) {
        return new Search(query, Map.of(), Order.RELEVANCE, limit, Map.of());
    }
}
