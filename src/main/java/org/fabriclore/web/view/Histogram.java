package org.fabriclore.web.view;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.search.results.FacetValue;

/** Threads by year, with a place for each empty year between. */
public record Histogram(List<Bar> bars) {

    /** One wrong date in 1970 must not squeeze the real years into a corner. */
    private static final int LONGEST_GAP = 4;

    private static final int LEAST_PERCENT = 6;

    /** {@code percent} is its height beside the tallest. */
    public record Bar(String year, int threads, int percent, boolean chosen) {}

    /** From the year facet, which is in order. */
    public static Histogram of(List<FacetValue> years) {
        int most = Math.max(1, years.stream().mapToInt(FacetValue::count).max().orElse(1));
        List<Bar> bars = new ArrayList<>();
        int next = Integer.MAX_VALUE;
        for (FacetValue value : years) {
            int year = Integer.parseInt(value.value());
            for (int empty = Math.max(next, year - LONGEST_GAP); empty < year; empty++) {
                bars.add(new Bar(Integer.toString(empty), 0, 0, false));
            }
            int percent = Math.max(LEAST_PERCENT, (int) (100L * value.count() / most));
            bars.add(new Bar(value.value(), value.count(), percent, value.chosen()));
            next = year + 1;
        }
        return new Histogram(bars);
    }

    public String first() {
        return bars.get(0).year();
    }

    public String last() {
        return bars.get(bars.size() - 1).year();
    }
}
