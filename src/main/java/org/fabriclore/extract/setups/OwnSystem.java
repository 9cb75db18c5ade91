package org.fabriclore.extract.setups;

import java.util.List;
import org.fabriclore.extract.facts.Fact;

/** Picks the facts that describe what the writer runs. */
public final class OwnSystem {

    private OwnSystem() {}

    public static List<Fact> facts(String text, List<Fact> facts, boolean asker) {
        return asker
                ? facts
                : Setups.in(text, facts).stream()
                        .flatMap(setup -> setup.facts().stream())
                        .toList();
    }
}
