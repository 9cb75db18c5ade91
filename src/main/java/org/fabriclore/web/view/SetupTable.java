package org.fabriclore.web.view;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.search.thread.ThreadView;

/** The setups of one thread, with a column for each kind of fact that any of them has. */
public record SetupTable(List<FactKind> columns, List<ThreadView.PlacedSetup> rows, int leftOut) {

    private static final int MOST_ROWS = 200;

    /** Empty where the table would only repeat the list of facts: it takes an outcome, or two setups to compare. */
    static SetupTable of(List<ThreadView.PlacedSetup> setups) {
        Set<List<?>> seen = new HashSet<>();
        List<ThreadView.PlacedSetup> all = setups.stream()
                .filter(setup -> seen.add(List.of(setup.outcome(), values(setup))))
                .toList();
        List<ThreadView.PlacedSetup> distinct = all.subList(0, Math.min(all.size(), MOST_ROWS));
        List<ThreadView.PlacedSetup> rows = distinct.stream()
                .filter(setup -> distinct.stream().noneMatch(other -> saysMore(other, setup)))
                .toList();
        if (rows.size() == 1 && rows.get(0).outcome() == Outcome.UNKNOWN) {
            return new SetupTable(List.of(), List.of(), 0);
        }
        return new SetupTable(
                rows.stream()
                        .flatMap(setup -> setup.facts().stream())
                        .map(ThreadView.PlacedFact::kind)
                        .distinct()
                        .sorted()
                        .toList(),
                rows,
                all.size() - distinct.size());
    }

    /** A setup of unknown outcome adds nothing to another that has all its facts. */
    private static boolean saysMore(ThreadView.PlacedSetup other, ThreadView.PlacedSetup setup) {
        return setup.outcome() == Outcome.UNKNOWN
                && !other.equals(setup)
                && values(other).containsAll(values(setup));
    }

    private static Set<String> values(ThreadView.PlacedSetup setup) {
        return setup.facts().stream().map(ThreadView.PlacedFact::value).collect(Collectors.toSet());
    }

    public List<ThreadView.PlacedFact> cell(ThreadView.PlacedSetup row, FactKind column) {
        return row.facts().stream().filter(fact -> fact.kind() == column).toList();
    }
}
