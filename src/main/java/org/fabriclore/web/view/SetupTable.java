package org.fabriclore.web.view;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.search.thread.ThreadView;

/** The setups of one thread, with a column for each kind of fact that any of them has. */
public record SetupTable(List<FactKind> columns, List<ThreadView.PlacedSetup> rows) {

    private static final int MOST_ROWS = 40;

    /** Empty where the table would only repeat the list of facts: it takes an outcome, or two setups to compare. */
    static SetupTable of(List<ThreadView.PlacedSetup> setups) {
        Set<String> seen = new HashSet<>();
        List<ThreadView.PlacedSetup> rows = setups.stream()
                .filter(setup -> seen.add(setup.outcome() + " "
                        + setup.facts().stream()
                                .map(ThreadView.PlacedFact::value)
                                .sorted()
                                .toList()))
                .limit(MOST_ROWS)
                .toList();
        if (rows.size() == 1 && rows.get(0).outcome() == Outcome.UNKNOWN) {
            return new SetupTable(List.of(), List.of());
        }
        return new SetupTable(
                rows.stream()
                        .flatMap(setup -> setup.facts().stream())
                        .map(ThreadView.PlacedFact::kind)
                        .distinct()
                        .sorted()
                        .toList(),
                rows);
    }

    public List<ThreadView.PlacedFact> cell(ThreadView.PlacedSetup row, FactKind column) {
        return row.facts().stream().filter(fact -> fact.kind() == column).toList();
    }
}
