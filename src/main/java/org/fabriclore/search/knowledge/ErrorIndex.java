package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.catalog.Findings;
import org.fabriclore.extract.errors.ErrorGuide;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshot;

/** One page of the archive's errors, commonest first. */
public record ErrorIndex(List<Entry> errors, boolean more) {

    private static final int MOST_SIFTED = 500;

    /** An error; {@code threads} report it. */
    public record Entry(String id, String title, int threads, int solved, boolean explained, String url) {}

    /** The errors that are titled or printed so. */
    public static ErrorIndex of(String text, Request page, Snapshot snapshot, Permalinks links) throws IOException {
        return of(
                snapshot.catalog().findings().errors(text.strip(), page.offset(), page.limit() + 1),
                page,
                snapshot,
                links);
    }

    /** Those that people who run clusters meet and that are explained. Kernel developers' lists are full of others. */
    public static ErrorIndex forUsers(Request page, Snapshot snapshot, Permalinks links) throws IOException {
        List<Findings.KnownError> known = snapshot.catalog().findings().errors("", 0, MOST_SIFTED).stream()
                .filter(error -> ErrorGuide.explainsForUsers(error.signature()))
                .skip(page.offset())
                .limit(page.limit() + 1L)
                .toList();
        return of(known, page, snapshot, links);
    }

    private static ErrorIndex of(List<Findings.KnownError> known, Request page, Snapshot snapshot, Permalinks links)
            throws IOException {
        List<Entry> entries = new ArrayList<>();
        for (Findings.KnownError error : known.stream().limit(page.limit()).toList()) {
            entries.add(new Entry(
                    error.id(),
                    Addresses.obscure(error.title()),
                    error.threads(),
                    snapshot.catalog().findings().timesFixed(error.id()),
                    ErrorGuide.about(error.signature()).isPresent(),
                    links.error(error.id())));
        }
        return new ErrorIndex(entries, known.size() > page.limit());
    }
}
