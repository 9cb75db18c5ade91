package org.fabriclore.index.lucene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits.Count;
import org.fabriclore.index.Search;

/** Applies a search's filters and counts its facets in one pass. A thread that fails one filter counts in that facet. */
final class FacetCounter {

    private final Columns columns;
    private final Search search;
    private final BitSet chosen = new BitSet();
    /** A bit for each filtered facet. */
    private final long filtered;

    private final int[] counts;

    FacetCounter(Columns columns, Search search) {
        this.columns = columns;
        this.search = search;
        long facets = 0;
        for (Map.Entry<Field, List<String>> filter : search.filters().entrySet()) {
            for (String value : filter.getValue()) {
                facets |= bit(filter.getKey());
                int number = columns.numberOf(filter.getKey(), value);
                if (number >= 0) {
                    chosen.set(number);
                }
            }
        }
        filtered = facets;
        counts = new int[search.facets().isEmpty() ? 0 : columns.labels.length];
    }

    /** Counts a match of the query, and says whether it passes the filters. */
    boolean accept(int doc) {
        int from = columns.firstValue[doc];
        int to = columns.firstValue[doc + 1];
        long failed = filtered;
        for (int i = from; failed != 0 && i < to; i++) {
            if (chosen.get(columns.values[i])) {
                failed &= ~bit(columns.facetOf[columns.values[i]]);
            }
        }
        if (counts.length > 0 && Long.bitCount(failed) <= 1) {
            for (int i = from; i < to; i++) {
                int value = columns.values[i];
                if (failed == 0 || failed == bit(columns.facetOf[value])) {
                    counts[value]++;
                }
            }
        }
        return failed == 0;
    }

    Map<Field, List<Count>> counts() {
        // Falling count in the high half and the value's number in the low, so that one sort orders both.
        long[] order = new long[counts.length];
        int size = 0;
        for (int value = 0; value < counts.length; value++) {
            if (counts[value] > 0) {
                order[size++] = (long) -counts[value] << 32 | value;
            }
        }
        Arrays.sort(order, 0, size);
        Map<Field, List<Count>> found = new EnumMap<>(Field.class);
        search.facets().keySet().forEach(facet -> found.put(facet, new ArrayList<>()));
        for (int i = 0; i < size; i++) {
            int value = (int) order[i];
            Field facet = columns.facetOf[value];
            List<Count> list = found.get(facet);
            if (list != null && (list.size() < search.facets().getOrDefault(facet, 0) || chosen.get(value))) {
                list.add(new Count(columns.labels[value], counts[value]));
            }
        }
        found.forEach((facet, list) -> search.filters().getOrDefault(facet, List.of()).stream()
                .filter(value -> list.stream().noneMatch(count -> count.value().equals(value)))
                .forEach(value -> list.add(new Count(value, 0))));
        return found;
    }

    @SuppressWarnings("EnumOrdinal") // The bits live for one search.
    private static long bit(Field facet) {
        return 1L << facet.ordinal();
    }
}
