package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.catalog.Sighting;
import org.fabriclore.extract.errors.Advice;
import org.fabriclore.extract.errors.ErrorGuide;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * All that the archive knows of one error.
 *
 * @param advice for a well-known error
 * @param wordings how different programs print it, commonest first
 * @param results the threads that report it: confirmed fixes first, then advice, then the rest. Status and answer are
 *     those of this error, and a patch is there once however often it was posted
 * @param facets what it was seen on, and in which years
 * @param fixes what fixed it and what was suggested, equal ones together, the most confirmed first
 */
public record ErrorPage(
        String id,
        String signature,
        String title,
        @Nullable Advice advice,
        List<Wording> wordings,
        int total,
        List<Result> results,
        Map<Facet, List<FacetValue>> facets,
        List<KnownFix> fixes,
        List<OwnerNote> notes) {
    private static final int MOST_WORDINGS = 8;
    private static final int MOST_FIXES = 8;
    private static final int LONGEST_WORDING = 300;
    private static final Pattern VARYING = Pattern.compile("\\[[^]]*+]|\\S*\\d\\S*+|\\W");

    /**
     * With no fixes and no notes.
     *
     * @deprecated Use the canonical constructor.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public ErrorPage(
            String id,
            String signature,
            String title,
            @Nullable Advice advice,
            List<Wording> wordings,
            int total,
            List<Result> results,
            Map<Facet, List<FacetValue>> facets) {
        this(id, signature, title, advice, wordings, total, results, facets, List.of(), List.of());
    }

    /** One way to print the error, with an archived example and a link to it. */
    public record Wording(String text, int threads, String url) {}

    /** An id of the first release gives the page of the error that it means now. */
    public static Optional<ErrorPage> of(String anyId, Request request, Snapshot snapshot, Permalinks links)
            throws IOException {
        String id = snapshot.catalog().findings().errorsMeant(anyId).get(0);
        Findings.KnownError error = snapshot.catalog().findings().error(id).orElse(null);
        if (error == null) {
            return Optional.empty();
        }
        ErrorThreads threads = ErrorThreads.of(id, request, snapshot);
        return Optional.of(new ErrorPage(
                id,
                Addresses.obscure(error.signature()),
                Addresses.obscure(error.title()),
                ErrorGuide.about(error.signature()).orElse(null),
                wordings(id, snapshot, links),
                threads.cards().size(),
                threads.page(request, snapshot, links),
                threads.facets(),
                KnownFix.among(threads.fixesFirst(), links).stream()
                        .limit(MOST_FIXES)
                        .toList(),
                OwnerNote.of(snapshot.markState().notesOnErrors(List.of(id)))));
    }

    private static List<Wording> wordings(String id, Snapshot snapshot, Permalinks links) throws IOException {
        Map<String, Wording> byShape = new LinkedHashMap<>();
        for (String threadId : snapshot.catalog().findings().threadsWith(id)) {
            Set<String> inThread = new HashSet<>();
            for (Sighting sighting : snapshot.catalog().findings().sightings(threadId)) {
                if (sighting.failure().id().equals(id)) {
                    String text = Snippet.oneLine(sighting.failure().line(), LONGEST_WORDING);
                    String shape = VARYING.matcher(text).replaceAll("").toLowerCase(Locale.ROOT);
                    if (inThread.add(shape)) {
                        byShape.merge(
                                shape,
                                new Wording(text, 1, links.lines(sighting.mailKey(), sighting.line(), sighting.line())),
                                (first, next) -> new Wording(first.text(), first.threads() + 1, first.url()));
                    }
                }
            }
        }
        return byShape.values().stream()
                .sorted(Comparator.comparingInt(Wording::threads).reversed())
                .limit(MOST_WORDINGS)
                .toList();
    }
}
