package org.fabriclore.thread;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts the copies that carry one Message-ID into the different mails among them. */
final class ReusedIds {

    /** A copy is compared with this many mails. Past them, only with those that have most in common with it. */
    private static final int ALWAYS_COMPARED = 20;

    private static final int LIKELIEST = 3;

    /** A word that more mails have tells little, so only its latest ones are remembered. */
    private static final int MAILS_A_TRAIT = 8;

    private static final Comparator<Envelope> BEST_FIRST = Comparator.comparing(
                    (Envelope copy) -> copy.opening().words().isEmpty())
            .thenComparing(Envelope::fidelity)
            .thenComparing(copy -> copy.position() != null)
            .thenComparing(ReusedIds::time)
            .thenComparingLong(Envelope::checksum);

    private final List<List<Envelope>> mails = new ArrayList<>();
    private final Map<Object, Deque<Integer>> mailsByTrait = new HashMap<>();

    private ReusedIds() {}

    /** Oldest first, and all with the id for a key. */
    static List<Identity> sort(List<Envelope> sameId) {
        String id = sameId.get(0).messageId();
        if (sameId.size() == 1) {
            return List.of(new Identity(id, sameId));
        }
        ReusedIds found = new ReusedIds();
        versions(sameId)
                .sorted(Comparator.comparing(versions -> versions.get(0), BEST_FIRST))
                .forEachOrdered(found::add);
        return found.mails.stream()
                .map(copies -> new Identity(id, List.copyOf(copies)))
                .sorted(Identity.BY_DATE)
                .toList();
    }

    /** Each copy of a mail alone, and the edits of a text together, the latest first. An edit keeps the text's date. */
    private static Stream<List<Envelope>> versions(List<Envelope> copies) {
        Map<Instant, List<Envelope>> edits = copies.stream()
                .filter(copy -> copy.revision() != 0)
                .sorted(Comparator.comparingLong(Envelope::revision).reversed().thenComparing(BEST_FIRST))
                .collect(Collectors.groupingBy(ReusedIds::time));
        return Stream.concat(
                copies.stream().filter(copy -> copy.revision() == 0).map(List::of), edits.values().stream());
    }

    private void add(List<Envelope> versions) {
        Envelope copy = versions.get(0);
        List<Envelope> same = Stream.concat(mails.stream().limit(ALWAYS_COMPARED), likeliest(copy))
                .filter(mail -> sameMail(mail.get(0), copy))
                .findFirst()
                .orElse(null);
        if (same != null) {
            same.addAll(versions);
            return;
        }
        for (Object trait : mails.size() < ALWAYS_COMPARED ? Set.of() : traits(copy)) {
            Deque<Integer> latest = mailsByTrait.computeIfAbsent(trait, any -> new ArrayDeque<>(1));
            latest.addFirst(mails.size());
            if (latest.size() > MAILS_A_TRAIT) {
                latest.removeLast();
            }
        }
        mails.add(new ArrayList<>(versions));
    }

    private Stream<List<Envelope>> likeliest(Envelope copy) {
        Map<Integer, Double> likeness = new HashMap<>();
        for (Object trait : traits(copy)) {
            Deque<Integer> bearers = mailsByTrait.get(trait);
            if (bearers != null) {
                // A trait that has too many mails to remember must not outweigh a rare one.
                double weight = bearers.size() < MAILS_A_TRAIT ? 1 : 0.01;
                bearers.forEach(mail -> likeness.merge(mail, weight, Double::sum));
            }
        }
        return likeness.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .limit(LIKELIEST)
                .map(mail -> mails.get(mail.getKey()));
    }

    /** The opening as a whole is a trait too, so that an exact copy is found where no word of it is rare. */
    private static Set<Object> traits(Envelope copy) {
        Set<Object> traits = new HashSet<>(copy.opening().words());
        traits.addAll(List.of(time(copy), copy.topic(), copy.opening()));
        return traits;
    }

    private static boolean sameMail(Envelope a, Envelope b) {
        boolean sameTime = a.date() == null || b.date() == null || a.date().equals(b.date());
        boolean sameTopic = a.topic().equals(b.topic());
        if (!sameTime && !sameTopic) {
            return false;
        }
        double overlap = a.opening().overlap(b.opening());
        if (a.fidelity() != b.fidelity() || (a.position() == null) != (b.position() == null)) {
            // Formats disagree on time zones, on quote marks and on what HTML mail says.
            return (sameTime && sameTopic) || overlap >= Opening.ALIKE;
        }
        return overlap >= (sameTime && sameTopic ? Opening.ALIKE : 0.9);
    }

    private static Instant time(Envelope copy) {
        return copy.date() == null ? Instant.MAX : copy.date();
    }
}
