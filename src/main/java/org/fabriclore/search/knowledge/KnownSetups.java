package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.catalog.SetupReport;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.facts.VersionOrder;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * What people report of OFED versions on distros. These are reports, not a support matrix.
 *
 * @param hca the adapter that the reports are narrowed to, or null for any
 * @param hcas every adapter that has a report
 * @param ofeds in version order; the empty string, last, stands for reports that name none
 * @param distros releases without their service packs, likewise
 * @param cells only those with a report
 * @param answers the single reports for all that was chosen
 */
public record KnownSetups(
        @Nullable String hca,
        List<String> hcas,
        List<String> ofeds,
        List<String> distros,
        List<Cell> cells,
        SetupAnswers answers) {
    private static final Comparator<String> ORDER =
            Comparator.comparing(String::isEmpty).thenComparing(VersionOrder.INSTANCE);

    /**
     * With no single reports.
     *
     * @deprecated Use {@link #about}.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public KnownSetups(
            @Nullable String hca, List<String> hcas, List<String> ofeds, List<String> distros, List<Cell> cells) {
        this(hca, hcas, ofeds, distros, cells, new SetupAnswers(Map.of(), List.of(), List.of()));
    }

    /** A thread counts once on each side. */
    public record Cell(String ofed, String distro, List<Report> works, List<Report> fails) {}

    /** A mail that reports on a setup; {@code url} leads to the line. */
    public record Report(
            String threadId,
            String messageId,
            String title,
            @Nullable Instant date,
            String url) {}

    public static KnownSetups of(@Nullable String typedHca, Snapshot snapshot, Permalinks links) throws IOException {
        return about(Request.DEFAULT.with(Facet.HCA, Stream.ofNullable(typedHca).toList()), snapshot, links);
    }

    /** For the first adapter, stack and distro among the request's filters. */
    public static KnownSetups about(Request request, Snapshot snapshot, Permalinks links) throws IOException {
        Map<Facet, String> chosen = new EnumMap<>(Facet.class);
        request.filters().forEach((facet, typed) -> {
            if (SetupAnswers.ASKED.contains(facet)) {
                chosen.put(facet, facet.valueMeant(typed.get(0), snapshot.vocabulary()));
            }
        });
        String hca = chosen.get(Facet.HCA);
        List<SetupReport> all = snapshot.catalog().findings().setups();
        Map<List<String>, Cell> cells = new LinkedHashMap<>();
        for (SetupReport setup : all.stream()
                .filter(setup -> hca == null || setup.hcas().contains(hca))
                .filter(setup -> !(setup.ofeds().isEmpty() && setup.distros().isEmpty()))
                .toList()) {
            ThreadCard card =
                    snapshot.catalog().findings().card(setup.threadId()).orElse(null);
            if (card != null) {
                Report report = new Report(
                        card.id(),
                        setup.mailKey(),
                        Addresses.obscure(card.title()),
                        card.date(),
                        links.lines(setup.mailKey(), setup.line(), setup.line()));
                for (String ofed : orUnstated(setup.ofeds())) {
                    for (String distro : orUnstated(setup.distros().stream()
                            .map(value -> release(value, snapshot.vocabulary()))
                            .toList())) {
                        Cell cell = cells.computeIfAbsent(
                                List.of(ofed, distro),
                                any -> new Cell(ofed, distro, new ArrayList<>(), new ArrayList<>()));
                        addOnce(report, setup.outcome() == Outcome.WORKS ? cell.works() : cell.fails());
                    }
                }
            }
        }
        return new KnownSetups(
                hca,
                sorted(all.stream().flatMap(setup -> setup.hcas().stream())),
                sorted(cells.values().stream().map(Cell::ofed)),
                sorted(cells.values().stream().map(Cell::distro)),
                List.copyOf(cells.values()),
                SetupAnswers.of(chosen, all, snapshot, links));
    }

    private static void addOnce(Report report, List<Report> side) {
        if (side.stream().noneMatch(other -> other.threadId().equals(report.threadId()))) {
            side.add(report);
        }
    }

    private static String release(String distro, Vocabulary vocabulary) {
        List<String> lineage = Facet.DISTRO.lineage(distro, vocabulary);
        return lineage.get(Math.min(1, lineage.size() - 1));
    }

    private static List<String> orUnstated(List<String> values) {
        return values.isEmpty() ? List.of("") : values;
    }

    private static List<String> sorted(Stream<String> values) {
        return values.distinct().sorted(ORDER).toList();
    }
}
