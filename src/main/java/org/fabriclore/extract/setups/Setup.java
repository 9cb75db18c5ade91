package org.fabriclore.extract.setups;

import java.util.List;
import org.fabriclore.extract.facts.Fact;

/**
 * A configuration that somebody tried, and the span of the passage that says how it went. Facts that were stated once
 * for the whole report lie outside that span.
 */
public record Setup(List<Fact> facts, Outcome outcome, int start, int end) {

    public Setup {
        facts = List.copyOf(facts);
    }
}
