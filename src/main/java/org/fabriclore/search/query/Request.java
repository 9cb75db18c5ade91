package org.fabriclore.search.query;

import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;

/**
 * How to narrow, order and page the threads that some words or a paste find.
 *
 * @param filters as typed: any value within a facet, all across facets
 * @param facetLimit how many values of each facet to count; 0 for none
 */
public record Request(Map<Facet, List<String>> filters, Search.Order order, int offset, int limit, int facetLimit) {
    public static final int MOST_RESULTS = 100;
    public static final int DEEPEST_RESULT = 10_000;
    public static final int MOST_FACET_VALUES = 1000;
    public static final int MOST_FILTER_VALUES = 100;
    public static final int LONGEST_QUERY = 4000;
    public static final int LARGEST_PASTE_BYTES = 16 << 20;

    public static final String PASTE_TOO_LARGE = "A paste can be up to " + (LARGEST_PASTE_BYTES >> 20)
            + " MB. Send only the part of the log around the failure.";

    public static final String UNSTATED_HELP =
            "Let a filter on the system also keep the threads that do not state that fact.";

    public static final Request DEFAULT = new Request(Map.of(), Search.Order.RELEVANCE, 0, 20, 20);

    /** Blank filter values, which an empty form field sends, are left out. */
    public Request {
        BadRequest.within("limit", limit, 0, MOST_RESULTS);
        BadRequest.within("offset", offset, 0, DEEPEST_RESULT - limit);
        BadRequest.within("facet_limit", facetLimit, 0, MOST_FACET_VALUES);
        Map<Facet, List<String>> kept = new EnumMap<>(Facet.class);
        filters.forEach((facet, typed) -> {
            List<String> values =
                    typed.stream().filter(value -> !value.isBlank()).distinct().toList();
            if (values.size() > MOST_FILTER_VALUES
                    || values.stream().anyMatch(value -> value.length() > LONGEST_QUERY)) {
                throw new BadRequest(facet.key() + " takes up to " + MOST_FILTER_VALUES + " values of up to "
                        + LONGEST_QUERY + " characters.");
            }
            if (!values.isEmpty()) {
                kept.put(facet, values);
            }
        });
        filters = Collections.unmodifiableMap(kept);
    }

    /** With these values, and no others, chosen in the facet. */
    public Request with(Facet facet, List<String> values) {
        Map<Facet, List<String>> changed = new HashMap<>(filters);
        changed.put(facet, values);
        return new Request(changed, order, offset, limit, facetLimit);
    }

    /** If wanted, with {@link Field#NOT_STATED} beside the values of each filter on the system. */
    public Request keepingUnstated(boolean wanted) {
        Map<Facet, List<String>> widened = new HashMap<>(filters);
        widened.replaceAll((facet, values) -> wanted && facet.isOfSystem()
                ? Stream.concat(values.stream(), Stream.of(Field.NOT_STATED)).toList()
                : values);
        return new Request(widened, order, offset, limit, facetLimit);
    }

    public Request page(int offset, int limit) {
        return new Request(filters, order, offset, limit, facetLimit);
    }

    public Request sorted(Search.Order order) {
        return new Request(filters, order, offset, limit, facetLimit);
    }

    public Request counting(int facetLimit) {
        return new Request(filters, order, offset, limit, facetLimit);
    }

    /** What to ask a backend, for the best {@code hits} threads. */
    public Search toSearch(Query query, int hits, Vocabulary vocabulary) {
        Map<Field, List<String>> chosen = new EnumMap<>(Field.class);
        filters.forEach((facet, typed) -> chosen.put(
                facet.field(),
                typed.stream()
                        .map(value -> facet.valueMeant(value, vocabulary))
                        .distinct()
                        .toList()));
        Map<Field, Integer> counted = new EnumMap<>(Field.class);
        for (Facet facet : facetLimit == 0 ? new Facet[0] : Facet.values()) {
            // One product takes a value for each of its versions, and a histogram needs every year.
            int values = facet.nests() || facet == Facet.YEAR ? facetLimit * 5 : facetLimit;
            // "Not stated" takes no value's place.
            counted.put(facet.field(), values + (facet.isOfSystem() ? 1 : 0));
        }
        return new Search(query, chosen, order, hits, counted);
    }
}
