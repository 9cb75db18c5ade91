package org.fabriclore.search.cluster;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.results.SystemComparison;

/** The system that a paste names, to hold against those of threads. */
public record PastedSystem(List<Fact> facts, Vocabulary vocabulary) {

    /** Prints the adapter, firmware, ports, stack, distro, kernel, MPI and limits, as far as the tools are there. */
    public static final String COMMAND = "{ ibv_devinfo; ofed_info -s; grep PRETTY /etc/os-release; uname -sr;"
            + " mpirun --version; ulimit -a | grep lock; } 2>&1";

    private static final int MOST_VALUES = 24;

    /** Whether the facts tell one cluster from another. An error by itself often names a driver or an MPI. */
    public static boolean isNamedIn(List<Fact> facts) {
        return facts.stream().map(Fact::kind).anyMatch(List.of(FactKind.HCA, FactKind.OFED, FactKind.DISTRO)::contains);
    }

    /** The system on one line, such as "ConnectX-5, Ubuntu 22.04, kernel 5.15.0". */
    public static String inWords(List<Fact> facts) {
        return String.join(
                ", ",
                facts.stream()
                        .filter(fact -> Facet.of(fact.kind()).isPresent())
                        .map(fact -> fact.kind().spoken(fact.value()))
                        .distinct()
                        .toList());
    }

    /** A bonus for each level at which what people in a thread run agrees: OFED, OFED 1.4, OFED 1.4.2. */
    public List<Query> bonuses() {
        return facts.stream()
                .flatMap(fact -> Facet.of(fact.kind()).stream().flatMap(facet -> bonuses(facet.field(), fact)))
                .distinct()
                .limit(MOST_VALUES)
                .toList();
    }

    private Stream<Query> bonuses(Field field, Fact fact) {
        float worth = fact.kind().namesProduct() ? Ranking.SHARED_VALUE : Ranking.SHARED_DETAIL;
        return vocabulary.lineage(fact.kind(), fact.value()).stream()
                .map(value -> new Query.Term(field, value).fixed(worth));
    }

    /** Where either side names several values of a kind, one that agrees makes the kind the same. */
    public SystemComparison comparedWith(ThreadCard card) {
        List<ThreadCard.Tag> same = new ArrayList<>();
        List<SystemComparison.Difference> differs = new ArrayList<>();
        for (FactKind kind : FactKind.values()) {
            List<String> mine = facts.stream()
                    .filter(fact -> fact.kind() == kind)
                    .map(Fact::value)
                    .toList();
            List<String> theirs = Stream.concat(card.system().stream(), card.details().stream())
                    .filter(tag -> tag.kind() == kind)
                    .map(ThreadCard.Tag::value)
                    .toList();
            Optional<String> shared = mine.stream()
                    .flatMap(one -> theirs.stream().flatMap(other -> agreed(kind, one, other).stream()))
                    .findFirst();
            if (shared.isPresent()) {
                same.add(new ThreadCard.Tag(kind, shared.get()));
            } else if (!mine.isEmpty() && !theirs.isEmpty()) {
                differs.add(new SystemComparison.Difference(kind, mine.get(0), theirs.get(0)));
            }
        }
        return new SystemComparison(same, differs);
    }

    /** "RHEL 8" and "RHEL 8.6" agree as far as both go, which is "RHEL 8". */
    private Optional<String> agreed(FactKind kind, String one, String other) {
        return vocabulary.lineage(kind, one).contains(other)
                ? Optional.of(other)
                : Optional.of(one).filter(vocabulary.lineage(kind, other)::contains);
    }
}
