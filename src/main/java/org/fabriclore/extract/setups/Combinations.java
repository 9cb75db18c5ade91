package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;

/** Sorts facts that share an outcome into configurations. */
final class Combinations {

    private Combinations() {}

    /**
     * "SLES 11 with OFED 1.4 or 1.5" is two configurations, and so is "SLES 10 with OFED 1.4 and SLES 11 with OFED
     * 1.5". Where the order does not show what goes with what, the facts stay together.
     */
    static List<List<Fact>> of(List<Fact> facts) {
        Map<FactKind, List<Fact>> byKind = byKind(facts);
        List<List<Fact>> varied = byKind.values().stream()
                .filter(values -> values.size() > 1 && values.get(0).kind() != FactKind.SETTING)
                .toList();
        List<Fact> all = inTextOrder(byKind.values().stream().flatMap(List::stream));
        if (varied.isEmpty() || !inStep(varied)) {
            return all.isEmpty() ? List.of() : List.of(all);
        }
        List<List<Fact>> combinations = new ArrayList<>();
        for (int i = 0; i < varied.get(0).size(); i++) {
            List<Fact> combination = new ArrayList<>(all);
            for (List<Fact> values : varied) {
                Fact kept = values.get(i);
                combination.removeIf(fact -> fact.kind() == kept.kind() && !fact.equals(kept));
            }
            int round = i;
            combination.removeIf(fact -> goesWithAnother(fact, varied.get(0), round) && !isVaried(fact, varied));
            combinations.add(combination);
        }
        return combinations;
    }

    private static boolean isVaried(Fact fact, List<List<Fact>> varied) {
        return varied.stream().anyMatch(values -> values.contains(fact));
    }

    /** In "kernel 5.15, or Ubuntu with 5.11" what stands between two values goes with the nearer alone. */
    private static boolean goesWithAnother(Fact fact, List<Fact> values, int round) {
        for (int i = 1; i < values.size(); i++) {
            int sincePrevious = fact.start() - values.get(i - 1).end();
            int untilNext = values.get(i).start() - fact.end();
            if (sincePrevious >= 0 && untilNext >= 0) {
                return round != (untilNext < sincePrevious ? i : i - 1);
            }
        }
        return false;
    }

    /** The facts, and those others of a kind that they lack. */
    static List<Fact> filledIn(List<Fact> facts, List<Fact> others) {
        Map<FactKind, List<Fact>> present = byKind(facts);
        Stream<Fact> added = byKind(others).values().stream()
                .flatMap(List::stream)
                .filter(other -> !present.containsKey(other.kind()));
        return inTextOrder(Stream.concat(present.values().stream().flatMap(List::stream), added));
    }

    /** The first mention of each value. */
    static Map<FactKind, List<Fact>> byKind(List<Fact> facts) {
        Map<String, Fact> distinct = new LinkedHashMap<>();
        facts.forEach(fact -> distinct.putIfAbsent(name(fact), fact));
        Map<FactKind, List<Fact>> byKind = new EnumMap<>(FactKind.class);
        distinct.values()
                .forEach(fact -> byKind.computeIfAbsent(fact.kind(), kind -> new ArrayList<>())
                        .add(fact));
        return byKind;
    }

    static String name(Fact fact) {
        return fact.kind().key() + " " + fact.value();
    }

    /** Whether every kind has as many values, and each round of values ends before the next begins. */
    private static boolean inStep(List<List<Fact>> varied) {
        for (List<Fact> one : varied) {
            for (List<Fact> other : varied) {
                if (one.size() != other.size()) {
                    return false;
                }
                for (int i = 1; i < one.size(); i++) {
                    if (one.get(i).start() < other.get(i - 1).start()) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private static List<Fact> inTextOrder(Stream<Fact> facts) {
        return facts.sorted(Comparator.comparingInt(Fact::start)).toList();
    }
}
