package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fabriclore.catalog.SetupReport;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.facts.VersionOrder;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * What people say to "does this OFED work on this distro with this adapter?"
 *
 * @param choices for each of the three, every value that has a report, with the reports that choosing it would give
 * @param reports those that name all that was chosen; the fullest first, then the newest
 * @param partial those that name some of it, and nothing against the rest
 */
public record SetupAnswers(Map<Facet, List<FacetValue>> choices, List<Account> reports, List<Account> partial) {
    public static final List<Facet> ASKED = List.of(Facet.HCA, Facet.OFED, Facet.DISTRO);

    private static final int LONGEST_SENTENCE = 320;

    private static final Comparator<Account> FULLEST_FIRST = Comparator.comparingLong(
                    (Account account) -> account.system().stream()
                            .map(ThreadCard.Tag::kind)
                            .distinct()
                            .count())
            .thenComparing(Account::date, Comparator.nullsFirst(Comparator.naturalOrder()))
            .reversed();

    /** One person's word on one system; {@code url} leads to the sentence. */
    public record Account(
            Outcome outcome,
            List<ThreadCard.Tag> system,
            String sentence,
            String threadId,
            String title,
            @Nullable Instant date,
            String url) {}

    static SetupAnswers of(Map<Facet, String> chosen, List<SetupReport> all, Snapshot snapshot, Permalinks links)
            throws IOException {
        Vocabulary vocabulary = snapshot.vocabulary();
        Map<Facet, Map<String, Integer>> counts = new EnumMap<>(Facet.class);
        ASKED.forEach(facet -> counts.put(facet, new TreeMap<>(VersionOrder.INSTANCE)));
        List<Account> reports = new ArrayList<>();
        List<Account> partial = new ArrayList<>();
        Set<List<?>> seen = new HashSet<>();
        for (SetupReport report : all) {
            if (!seen.add(List.of(report.threadId(), report.outcome(), report.system()))) {
                continue;
            }
            List<Facet> unmet = chosen.keySet().stream()
                    .filter(facet ->
                            countedUnder(facet, report, vocabulary).noneMatch(value -> value.equals(chosen.get(facet))))
                    .toList();
            counts.forEach((facet, values) -> countedUnder(facet, report, vocabulary)
                    .forEach(value ->
                            values.merge(value, unmet.stream().allMatch(facet::equals) ? 1 : 0, Integer::sum)));
            boolean open = unmet.size() < chosen.size()
                    && unmet.stream()
                            .allMatch(facet -> leavesOpen(facet, chosen.getOrDefault(facet, ""), report, vocabulary));
            if (unmet.isEmpty() || open) {
                snapshot.catalog()
                        .findings()
                        .card(report.threadId())
                        .ifPresent(card -> (unmet.isEmpty() ? reports : partial).add(account(report, card, links)));
            }
        }
        reports.sort(FULLEST_FIRST);
        partial.sort(FULLEST_FIRST);
        Map<Facet, List<FacetValue>> choices = new EnumMap<>(Facet.class);
        counts.forEach((facet, values) -> choices.put(facet, listed(values, chosen.get(facet))));
        return new SetupAnswers(choices, reports, partial);
    }

    private static Stream<String> stated(Facet facet, SetupReport report) {
        return report.system().stream()
                .filter(tag -> tag.kind() == facet.field().fact())
                .map(ThreadCard.Tag::value);
    }

    private static Stream<String> countedUnder(Facet facet, SetupReport report, Vocabulary vocabulary) {
        return stated(facet, report)
                .flatMap(value -> facet.lineage(value, vocabulary).stream())
                .distinct();
    }

    /** A report on "RHEL 8" may be about RHEL 8.6, and so may one that names no distro. */
    private static boolean leavesOpen(Facet facet, String chosen, SetupReport report, Vocabulary vocabulary) {
        return stated(facet, report).allMatch(facet.lineage(chosen, vocabulary)::contains);
    }

    private static List<FacetValue> listed(Map<String, Integer> counts, @Nullable String chosen) {
        if (chosen != null) {
            counts.putIfAbsent(chosen, 0);
        }
        return counts.entrySet().stream()
                .map(count -> new FacetValue(
                        count.getKey(),
                        count.getValue(),
                        count.getKey(),
                        count.getKey().equals(chosen),
                        null))
                .toList();
    }

    private static Account account(SetupReport report, ThreadCard card, Permalinks links) {
        return new Account(
                report.outcome(),
                report.system(),
                Snippet.oneLine(report.sentence(), LONGEST_SENTENCE),
                card.id(),
                Addresses.obscure(card.title()),
                card.date(),
                links.lines(report.mailKey(), report.line(), report.line()));
    }
}
