package org.fabriclore.search.keyword;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.meaning.Shortlist;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Question;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.query.Sought;
import org.fabriclore.search.query.TextQueries;
import org.fabriclore.search.results.Facets;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Reposts;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.results.Snippets;
import org.fabriclore.search.snapshot.Snapshot;

/** Runs a search. Keywords must all match, or else as many as can. A question gets its {@link Shortlist}. */
public record KeywordSearch(Snapshot snapshot, Permalinks links) {
    private static final List<Query> ANSWERED = List.of(
            new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(Ranking.SOLVED),
            new Query.Term(Field.STATUS, Status.SUGGESTED.key()).fixed(Ranking.SUGGESTED));

    /** With more threads than this, the words were spelt well enough. */
    private static final int FEW = 20;

    public SearchResults run(String text, Request request) throws IOException {
        Keywords keywords = Keywords.parse(text, snapshot.vocabulary());
        Optional<Question> question = Question.typed(text, keywords, snapshot.vocabulary());
        if (question.isPresent()) {
            Shortlist shortlist = Shortlist.of(question.get(), snapshot);
            if (!shortlist.hits().isEmpty() || !question.get().lacksGrammar()) {
                return answer(question.get(), shortlist, request);
            }
        }
        return byKeywords(text, keywords, request);
    }

    /** Filters, counts and pages the threads for a question. */
    public SearchResults answer(Question question, Shortlist shortlist, Request request) throws IOException {
        Search search = request.toSearch(shortlist.threads(), shortlist.hits().size(), snapshot.vocabulary());
        Hits hits = snapshot.searcher().search(search);
        List<Result> results = page(
                request.order() == Search.Order.RELEVANCE ? Reposts.demote(shortlist.among(hits.hits())) : hits.hits(),
                question.words().sought(),
                question.errors(),
                request);
        List<String> near = results.stream()
                .map(Result::threadId)
                .filter(shortlist.nearInMeaning()::contains)
                .toList();
        return new SearchResults(
                hits.total(),
                results,
                new Facets(snapshot).of(search, hits),
                false,
                null,
                hits.total() == 0 ? loosenings(search.query(), request) : List.of(),
                null,
                shortlist.usedMeaning() ? SearchResults.Method.MEANING : SearchResults.Method.WORDS,
                Explanations.ofQuestion(shortlist, results.size(), near.size()),
                near);
    }

    SearchResults byKeywords(String text, Keywords keywords, Request request) throws IOException {
        // Without words there is nothing to rank by, unless an error is chosen: then its fixes come first.
        boolean ranked = request.order() == Search.Order.RELEVANCE
                && (!keywords.isBlank() || request.filters().containsKey(Facet.ERROR));
        int all = keywords.words().size();
        int needed = all;
        Search search = searchFor(keywords, all, request, ranked);
        Hits hits = snapshot.searcher().search(search);
        boolean wordsAtFault = hits.total() == 0
                && all > 0
                && (request.filters().isEmpty() || count(Search.top(search.query(), 0)) == 0);
        boolean mayBeMisspelt = all > 0 && hits.total() <= FEW;
        while (wordsAtFault && hits.total() == 0 && needed > 1) {
            needed = needed == all ? all - 1 : needed / 2;
            search = searchFor(keywords, needed, request, ranked);
            hits = snapshot.searcher().search(search);
        }
        boolean relaxed = needed < all && hits.total() > 0;
        List<String> errors =
                keywords.isBlank() ? search.filters().getOrDefault(Field.ERROR, List.of()) : keywords.errors();
        return new SearchResults(
                hits.total(),
                page(ranked ? Reposts.demote(hits.hits()) : hits.hits(), keywords.sought(), errors, request),
                new Facets(snapshot).of(search, hits),
                relaxed,
                mayBeMisspelt
                        ? new Respelling(snapshot.searcher(), wordsAtFault)
                                .of(text)
                                .orElse(null)
                        : null,
                hits.total() == 0 ? loosenings(search.query(), request) : List.of(),
                Explanations.ofSyntax(text, keywords),
                SearchResults.Method.KEYWORDS,
                relaxed ? Explanations.ofFewerWords(needed, all, absentWords(text)) : null,
                List.of());
    }

    private Search searchFor(Keywords keywords, int words, Request request, boolean ranked) {
        Query query = keywords.having(words);
        int wanted = request.limit() == 0 ? 0 : request.offset() + request.limit();
        if (ranked) {
            return request.toSearch(
                    query.lifted(
                            keywords.isBlank()
                                    ? ANSWERED
                                    : List.of(Query.anyOf(ANSWERED), TextQueries.inReport(keywords.sought()))),
                    wanted == 0 ? 0 : Math.max(wanted, Reposts.WINDOW),
                    snapshot.vocabulary());
        }
        Search.Order order = request.order() == Search.Order.OLDEST ? Search.Order.OLDEST : Search.Order.NEWEST;
        return request.sorted(order).toSearch(query, wanted, snapshot.vocabulary());
    }

    private List<Result> page(List<Hits.Hit> hits, Sought sought, List<String> errors, Request request)
            throws IOException {
        Snippets snippets = new Snippets(snapshot, new Highlighter(sought));
        List<Result> results = Result.ofEach(
                hits.stream().skip(request.offset()).limit(request.limit()).toList(),
                snapshot.catalog().findings(),
                card -> {
                    Optional<Snippet> reported = snippets.reporting(card, errors);
                    return Result.of(card, reported.isPresent() ? reported.get() : snippets.best(card), links);
                });
        return Reposts.fold(results, snapshot);
    }

    private List<String> absentWords(String text) throws IOException {
        List<String> absent = new ArrayList<>();
        for (String word : Keywords.plainWords(text)) {
            Keywords alone = Keywords.parse(word, snapshot.vocabulary());
            if (count(Search.top(alone.having(alone.words().size()), 0)) == 0) {
                absent.add(word);
            }
        }
        return absent;
    }

    private List<SearchResults.Loosening> loosenings(Query query, Request request) throws IOException {
        List<SearchResults.Loosening> loosenings = new ArrayList<>();
        for (Facet facet : request.filters().keySet()) {
            int total = count(request.with(facet, List.of()).counting(0).toSearch(query, 0, snapshot.vocabulary()));
            if (total > 0) {
                loosenings.add(new SearchResults.Loosening(facet, total));
            }
        }
        return loosenings;
    }

    private int count(Search search) throws IOException {
        return snapshot.searcher().search(search).total();
    }
}
