package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.text.Text;

/** Groups facts into the configurations that a person tried. */
public final class Setups {

    /** Comparing every setup with every other is for a report, not for a table of thousands. */
    private static final int MOST_COMPARED = 200;

    private Setups() {}

    /**
     * In text order. Where the writer numbered the configurations, the prose around them only comments on those, and
     * adds none.
     *
     * @param facts found in this text, in text order
     */
    public static List<Setup> in(Text text, List<Fact> facts) {
        if (facts.isEmpty()) {
            return List.of();
        }
        List<Setup> numbered = NumberedSetups.in(text, facts);
        return List.copyOf(numbered.isEmpty() ? withoutRepeats(ProseSetups.in(text, facts)) : numbered);
    }

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public static List<Setup> in(String text, List<Fact> facts) {
        return in(Text.of(text), facts);
    }

    /**
     * As {@link #in(Text, List)}, for a text that reports a problem. The system that it describes then counts as failing, although
     * the description and the complaint stand apart.
     */
    public static List<Setup> inReport(Text text, List<Fact> facts, List<Failure> errors) {
        List<Setup> numbered = facts.isEmpty() ? List.of() : NumberedSetups.in(text, facts);
        if (!numbered.isEmpty()) {
            return List.copyOf(numbered);
        }
        List<Setup> setups = new ArrayList<>(ProseSetups.in(text, facts));
        ReportedSystem.in(text, facts, errors, setups).ifPresent(setups::add);
        setups.sort(Comparator.comparingInt(Setup::start));
        return List.copyOf(withoutRepeats(setups));
    }

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public static List<Setup> inReport(String text, List<Fact> facts, List<Failure> errors) {
        return inReport(Text.of(text), facts, errors);
    }

    /** Drops a setup when another says all that it says. */
    private static List<Setup> withoutRepeats(List<Setup> setups) {
        if (setups.size() > MOST_COMPARED) {
            return setups;
        }
        List<Set<String>> names = setups.stream()
                .map(setup -> setup.facts().stream().map(Combinations::name).collect(Collectors.toSet()))
                .toList();
        Set<Integer> dropped = new HashSet<>();
        List<Setup> kept = new ArrayList<>();
        for (int i = setups.size() - 1; i >= 0; i--) {
            Outcome outcome = setups.get(i).outcome();
            for (int other = 0; other < setups.size(); other++) {
                if (other != i
                        && !dropped.contains(other)
                        && (outcome == Outcome.UNKNOWN
                                || outcome == setups.get(other).outcome())
                        && names.get(other).containsAll(names.get(i))) {
                    dropped.add(i);
                }
            }
            if (!dropped.contains(i)) {
                kept.add(0, setups.get(i));
            }
        }
        return kept;
    }
}
