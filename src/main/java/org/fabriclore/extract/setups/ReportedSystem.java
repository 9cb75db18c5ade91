package org.fabriclore.extract.setups;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Text;

/** Reads the commonest report of all: "We run A on B. Jobs die with this error." */
final class ReportedSystem {

    /** Two values of one of these mean two systems, and then nothing says which one failed. */
    private static final Set<FactKind> DEFINING =
            EnumSet.of(FactKind.HCA, FactKind.OFED, FactKind.DISTRO, FactKind.MPI);

    /** These are as often what was tried against the problem, or what the hardware could do. */
    private static final Set<FactKind> INCIDENTAL = EnumSet.of(FactKind.SETTING, FactKind.RATE, FactKind.LINK_LAYER);

    /** A report complains within this many characters. */
    private static final int OPENING = 2000;

    private static final Pattern BYGONE = RuleBook.rule("setups", "bygone").pattern();

    private ReportedSystem() {}

    /** Empty unless the text describes one system, and says or shows that something failed. */
    static Optional<Setup> in(Text text, List<Fact> facts, List<Failure> errors, List<Setup> stated) {
        List<Fact> system = described(facts, stated);
        if (system.stream().noneMatch(fact -> DEFINING.contains(fact.kind()) && Roles.isExact(fact))) {
            return Optional.empty();
        }
        return stated.stream()
                .filter(setup ->
                        setup.outcome() == Outcome.FAILS && values(system).containsAll(values(setup.facts())))
                .findFirst()
                .map(setup -> new Setup(system, Outcome.FAILS, setup.start(), setup.end()))
                .or(() -> factsOf(stated, true).isEmpty() ? complaint(text, system, errors) : Optional.empty());
    }

    /** Without what is only said to work, or to have been tried as well. */
    private static List<Fact> described(List<Fact> facts, List<Setup> stated) {
        Set<String> aside = values(factsOf(stated, false));
        aside.removeAll(values(factsOf(stated, true)));
        List<Fact> left = facts.stream()
                .filter(fact -> !INCIDENTAL.contains(fact.kind()) && !aside.contains(Combinations.name(fact)))
                .toList();
        List<Fact> system = new ArrayList<>();
        for (List<Fact> ofKind : Combinations.byKind(left).values()) {
            Fact longest = ofKind.stream()
                    .max(Comparator.comparingInt(fact -> fact.value().length()))
                    .orElseThrow();
            if (ofKind.stream().allMatch(fact -> fact.holds(longest))) {
                system.add(longest);
            } else if (DEFINING.contains(longest.kind())) {
                return List.of();
            }
        }
        system.sort(Comparator.comparingInt(Fact::start));
        return system;
    }

    private static Optional<Setup> complaint(Text text, List<Fact> system, List<Failure> errors) {
        if (!errors.isEmpty()) {
            return Optional.of(new Setup(
                    system, Outcome.FAILS, errors.get(0).start(), errors.get(0).end()));
        }
        Sentences sentences = new Sentences(text);
        for (int end = 0; end < Math.min(OPENING, text.plain().length()); ) {
            Clause sentence = sentences.after(end);
            if (!sentence.technical()
                    && !BYGONE.matcher(sentence.gist()).find()
                    && Clauses.of(sentence).stream().anyMatch(clause -> Verdicts.stated(clause) == Outcome.FAILS)) {
                return Optional.of(new Setup(system, Outcome.FAILS, sentence.start(), sentence.end()));
            }
            end = sentence.end();
        }
        return Optional.empty();
    }

    private static List<Fact> factsOf(List<Setup> setups, boolean failing) {
        return setups.stream()
                .filter(setup -> failing == (setup.outcome() == Outcome.FAILS))
                .flatMap(setup -> setup.facts().stream())
                .toList();
    }

    private static Set<String> values(List<Fact> facts) {
        return facts.stream().map(Combinations::name).collect(Collectors.toCollection(HashSet::new));
    }
}
