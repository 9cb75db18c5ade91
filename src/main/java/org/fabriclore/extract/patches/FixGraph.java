package org.fabriclore.extract.patches;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fabriclore.extract.answers.ThreadKind;

/**
 * Joins a thread to the patches and reports around it. The result depends only on the clues of the threads within two
 * steps, and so not on the order in which mail arrived.
 */
public record FixGraph(Neighbourhood neighbourhood) {

    /** Finds the other threads that share a clue with a thread. */
    public interface Neighbourhood {
        List<ThreadClues> around(String threadId) throws IOException;
    }

    /** The connections of a thread that has no neighbours. */
    public static Connections within(ThreadClues thread) {
        try {
            return new FixGraph(id -> List.of()).connect(thread);
        } catch (IOException e) {
            throw new AssertionError("Nothing was read", e);
        }
    }

    public Connections connect(ThreadClues thread) throws IOException {
        List<ThreadClues> near = neighbourhood.around(thread.threadId);
        Postings postings = new Postings(thread, near);
        List<Found> found = new ArrayList<>();
        Set<String> repeated = new TreeSet<>();
        Set<String> counted = new HashSet<>();
        for (Patch patch : thread.patches) {
            List<Patch> versions = postings.versionsOf(patch);
            if (versions.stream().anyMatch(Patch::mends)
                    || (thread.report != null && thread.report.kind() == ThreadKind.PROBLEM)) {
                found.add(new Found(patch, versions, Fix.Evidence.IN_THREAD));
            }
            for (String error : patch.errors()) {
                Patch best = Collections.min(
                        versions.stream()
                                .filter(other -> other.errors().contains(error))
                                .toList(),
                        Patch.BEST_FIRST);
                (thread.report != null || thread.patches.contains(best) ? counted : repeated).add(error);
            }
        }
        repeated.removeAll(counted);
        if (thread.report != null) {
            addPatchesFor(thread.report, near, found);
            dropEarlierCures(thread.report, found);
        }
        return new Connections(merged(found, thread.report != null), reportsFor(thread, near), List.copyOf(repeated));
    }

    private record Found(Patch patch, List<Patch> versions, Fix.Evidence evidence) {}

    private void addPatchesFor(Report report, List<ThreadClues> near, List<Found> found) throws IOException {
        for (ThreadClues other : near) {
            for (Patch patch : other.patches) {
                Fix.Evidence evidence = report.evidenceFor(patch);
                if (evidence != null) {
                    Postings postings = new Postings(other, neighbourhood.around(other.threadId));
                    found.add(new Found(patch, postings.versionsOf(patch), evidence));
                }
            }
        }
    }

    /** Where a patch was written for this report, an older one that a reply names fixed a fault that looked alike. */
    private static void dropEarlierCures(Report report, List<Found> found) {
        if (found.stream().anyMatch(one -> one.evidence().compareTo(Fix.Evidence.NAMED_IN_REPLY) < 0)) {
            found.removeIf(one -> one.evidence() == Fix.Evidence.NAMED_IN_REPLY
                    && one.patch().date().isBefore(report.date()));
        }
    }

    /** One fix for each patch. Among those for one report, an author's later version may have another title. */
    private static List<Fix> merged(List<Found> found, boolean forReport) {
        Map<Found, Map<String, Patch>> groups = new LinkedHashMap<>();
        Comparator<Found> surestFirst =
                Comparator.comparing(Found::evidence).thenComparing(Found::patch, Patch.BEST_FIRST);
        for (Found next : found.stream().sorted(surestFirst).toList()) {
            Map<String, Patch> group = groups.values().stream()
                    .filter(postings ->
                            next.versions().stream().anyMatch(patch -> postings.containsKey(patch.mailKey())))
                    .findFirst()
                    .or(() -> groups.values().stream()
                            .filter(postings -> forReport && isRetitled(next.versions(), postings.values()))
                            .findFirst())
                    .orElseGet(() -> groups.computeIfAbsent(next, first -> new HashMap<>()));
            next.versions().forEach(patch -> group.put(patch.mailKey(), patch));
        }
        return groups.entrySet().stream()
                .map(group -> Fix.of(group.getValue().values(), group.getKey().evidence()))
                .sorted(Fix.BEST_FIRST)
                .toList();
    }

    /** Whether one patch was given up for the other. Two patches of one series have a version in common. */
    private static boolean isRetitled(Collection<Patch> one, Collection<Patch> other) {
        return givenUp(one, other) || givenUp(other, one);
    }

    private static boolean givenUp(Collection<Patch> old, Collection<Patch> later) {
        return old.stream()
                .allMatch(patch -> patch.applied() == null
                        && later.stream().allMatch(next -> next.backport() || next.supersedes(patch))
                        && later.stream().anyMatch(next -> !next.backport()));
    }

    private static List<Connections.FixedReport> reportsFor(ThreadClues thread, List<ThreadClues> near) {
        List<Connections.FixedReport> reports = new ArrayList<>();
        for (ThreadClues other : near) {
            Report report = other.report;
            if (report != null) {
                thread.patches.stream()
                        .filter(patch -> report.evidenceFor(patch) != null)
                        .forEach(patch -> reports.add(
                                new Connections.FixedReport(patch.mailKey(), other.threadId, report.firstKey())));
            }
        }
        return reports;
    }

    /** The patches of a thread and its neighbours, by name. */
    private static final class Postings {
        private final Map<Clue, List<Patch>> byName = new HashMap<>();

        Postings(ThreadClues thread, List<ThreadClues> near) {
            Stream.concat(Stream.of(thread), near.stream())
                    .flatMap(clues -> clues.patches.stream())
                    .forEach(patch -> patch.names()
                            .forEach(name -> byName.computeIfAbsent(name, any -> new ArrayList<>())
                                    .add(patch)));
        }

        /** The patch itself is among them. */
        List<Patch> versionsOf(Patch patch) {
            Set<String> seen = new HashSet<>();
            return patch.names().stream()
                    .flatMap(name -> byName.getOrDefault(name, List.of()).stream())
                    .filter(other -> seen.add(other.mailKey()) && patch.isVersionOf(other))
                    .toList();
        }
    }
}
