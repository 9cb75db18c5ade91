package org.fabriclore.search.paste;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.Sighting;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.query.Sought;
import org.fabriclore.search.query.TextQueries;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Facets;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.results.Snippets;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/** Ranks threads by the errors in a paste. */
public record PasteSearch(Snapshot snapshot, Permalinks links) {
    private static final int MOST_ERRORS = 20;
    private static final float SAME = 1000;

    /** With {@code pick}, the id of one of the paste's errors, only that one is looked for. */
    public Matches run(String paste, @Nullable String pick, Request request) throws IOException {
        List<Failure> errors = Failures.in(paste).stream().limit(MOST_ERRORS).toList();
        List<Fact> facts = snapshot.vocabulary().find(paste);
        Optional<Failure> leading = errors.stream()
                .filter(error -> pick == null || error.id().equals(pick))
                .findFirst();
        Sought sought = Sought.wordsOf(leading.map(Failure::line).orElse(paste));
        List<Query> ways = new ArrayList<>();
        sought.ideas().forEach(idea -> ways.add(TextQueries.anywhere(List.copyOf(idea))));
        leading.ifPresent(error -> ways.add(new Query.Term(Field.ERROR, error.id()).fixed(SAME)));
        Search search = request.toSearch(
                new Query.Bool(List.of(), ways, 1, List.of()),
                request.offset() + request.limit(),
                snapshot.vocabulary());
        Hits hits = snapshot.searcher().search(search);
        List<Result> results = new ArrayList<>();
        for (Hits.Hit hit : hits.hits().stream().skip(request.offset()).toList()) {
            ThreadCard card = snapshot.catalog().findings().card(hit.threadId()).orElse(null);
            if (card != null) {
                results.add(resultOf(card, leading, new Highlighter(sought)));
            }
        }
        List<Matches.PastedError> pasted = new ArrayList<>();
        for (Failure error : errors) {
            int threads = snapshot.catalog()
                    .findings()
                    .error(error.id())
                    .map(Findings.KnownError::threads)
                    .orElse(0);
            pasted.add(new Matches.PastedError(
                    error.id(),
                    error.signature(),
                    error.title(),
                    error.line(),
                    error.fallout(),
                    threads,
                    leading.equals(Optional.of(error)),
                    links.error(error.id())));
        }
        boolean anySame = hits.hits().stream().anyMatch(hit -> hit.score() >= SAME);
        return new Matches(pasted, facts, hits.total(), anySame, results, new Facets(snapshot).of(search, hits));
    }

    private Result resultOf(ThreadCard card, Optional<Failure> leading, Highlighter highlighter) throws IOException {
        for (Sighting sighting : snapshot.catalog().findings().sightings(card.id())) {
            Failure archived = sighting.failure();
            if (leading.isPresent() && leading.get().id().equals(archived.id())) {
                String url = links.lines(sighting.mailKey(), sighting.line(), sighting.line());
                return Result.of(card, Snippet.of(sighting.mailKey(), archived.line(), highlighter), links)
                        .matched(
                                Result.Match.SAME,
                                new Result.Comparison(
                                        archived.id(),
                                        leading.get().line(),
                                        List.of(),
                                        Addresses.obscure(archived.line()),
                                        List.of(),
                                        url));
            }
        }
        return Result.of(card, new Snippets(snapshot, highlighter).best(card), links)
                .matched(Result.Match.SIMILAR, null);
    }
}
