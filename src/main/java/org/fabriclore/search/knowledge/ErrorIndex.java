package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fabriclore.catalog.Findings;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.errors.ErrorGuide;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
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
        List<String> ids = known.stream().map(Findings.KnownError::id).toList();
        // Chosen values are always counted, and nothing else is asked for.
        Search fixes = new Search(
                new Query.Term(Field.STATUS, Status.SOLVED.key()),
                Map.of(Field.ERROR, ids),
                Search.Order.NEWEST,
                0,
                Map.of(Field.ERROR, 1));
        Map<String, Integer> solved = ids.isEmpty()
                ? Map.of()
                : snapshot.searcher().search(fixes).counts().getOrDefault(Field.ERROR, List.of()).stream()
                        .collect(Collectors.toMap(Hits.Count::value, Hits.Count::threads));
        return new ErrorIndex(
                known.stream()
                        .limit(page.limit())
                        .map(error -> new Entry(
                                error.id(),
                                Addresses.obscure(error.title()),
                                error.threads(),
                                solved.getOrDefault(error.id(), 0),
                                ErrorGuide.about(error.signature()).isPresent(),
                                links.error(error.id())))
                        .toList(),
                known.size() > page.limit());
    }
}
