package org.fabriclore.index;

import java.util.List;
import java.util.Map;

/**
 * A backend's answer. Totals and counts are exact.
 *
 * @param counts for each facet asked for, its commonest values, ties in the order of their text; then the chosen
 *     values that are not among those, whatever their count
 */
public record Hits(int total, List<Hit> hits, Map<Field, List<Count>> counts) {

    /** A thread; {@code topic} is equal for reposts of one patch or report. */
    public record Hit(String threadId, float score, int topic) {}

    public record Count(String value, int threads) {}
}
