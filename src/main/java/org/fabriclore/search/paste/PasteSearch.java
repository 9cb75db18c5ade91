package org.fabriclore.search.paste;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.errors.ErrorGuide;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.mail.MailLink;
import org.fabriclore.search.cluster.CheckedState;
import org.fabriclore.search.cluster.PastedSystem;
import org.fabriclore.search.keyword.KeywordSearch;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.meaning.Shortlist;
import org.fabriclore.search.query.Question;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Facets;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Reposts;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.snapshot.Snapshot;
import org.jspecify.annotations.Nullable;

/** Ranks threads by the errors in a paste, and by a ticket's sentences. Nothing of the paste outlives the call. */
public record PasteSearch(Snapshot snapshot, Permalinks links) {
    private static final int MOST_FACTS = 50;
    private static final int MOST_BY_SENTENCES = 30;
    private static final Pattern FUNCTION = Pattern.compile("[a-z]_[a-z]");

    /** With {@code pick}, the id of one of the paste's errors, only that one is looked for. */
    public Matches run(String pasted, @Nullable String pick, Request request) throws IOException {
        String text = Failures.withoutStorms(pasted);
        PasteClues paste = PasteClues.of(text, pick);
        List<Fact> facts = factsIn(text);
        PastedSystem system = new PastedSystem(facts, snapshot.vocabulary());
        List<CheckedState> checks = CheckedState.in(text, snapshot, links);
        Optional<Question> question = pick == null
                ? Question.inPaste(text, paste.errors(), snapshot.vocabulary())
                        .filter(asked -> isByAPerson(asked, facts))
                : Optional.empty();
        List<Query> ways = new ArrayList<>(List.of(PasteQuery.of(paste)));
        if (question.isPresent()) {
            Shortlist shortlist = Shortlist.of(question.get(), snapshot);
            if (question.get().isWhole()) {
                return asMatches(
                        new KeywordSearch(snapshot, links).answer(question.get(), shortlist, request), system, checks);
            }
            shortlist.hits().stream()
                    .limit(MOST_BY_SENTENCES)
                    .forEach(hit ->
                            ways.add(new Query.Ids(List.of(hit.threadId())).fixed(Ranking.TICKET * hit.score())));
        }
        Search search = request.toSearch(
                Query.anyOf(ways).lifted(Bonuses.of(paste, system)).lifted(forNotes(paste)),
                request.limit() == 0 ? 0 : request.offset() + request.limit(),
                snapshot.vocabulary());
        Hits hits = snapshot.searcher().search(search);
        Evidence evidence = new Evidence(snapshot, links, paste);
        List<Result> results = Result.ofEach(
                hits.hits().stream().skip(request.offset()).toList(),
                snapshot.catalog().findings(),
                card -> evidence.about(paste.leading()
                                .map(error -> card.about(error.id()))
                                .orElse(card))
                        .beside(system.comparedWith(card)));
        boolean anySame = results.stream().anyMatch(result -> result.match() == Result.Match.SAME)
                || hasSameElsewhere(paste, search);
        return new Matches(
                errorsOf(paste),
                facts,
                hits.total(),
                anySame,
                Reposts.fold(results, snapshot),
                new Facets(snapshot).of(search, hits),
                null,
                List.of(),
                checks);
    }

    /** Programs print sentences too. A person speaks of themselves, asks, or names a product or a function. */
    private static boolean isByAPerson(Question asked, List<Fact> facts) {
        return asked.isPersonal()
                || !facts.isEmpty()
                || FUNCTION.matcher(asked.text()).find();
    }

    private Matches asMatches(SearchResults found, PastedSystem system, List<CheckedState> checks) throws IOException {
        List<Result> results = new ArrayList<>();
        for (Result result : found.results()) {
            snapshot.catalog()
                    .findings()
                    .card(result.threadId())
                    .ifPresent(card -> results.add(
                            result.matched(Result.Match.SIMILAR, null).beside(system.comparedWith(card))));
        }
        return new Matches(
                List.of(),
                system.facts(),
                found.total(),
                false,
                results,
                found.facets(),
                found.explanation(),
                found.nearInMeaning(),
                checks);
    }

    /** The first mention of each value. */
    private List<Fact> factsIn(String text) {
        Set<String> seen = new HashSet<>();
        return snapshot.vocabulary().find(text).stream()
                .filter(fact -> seen.add(fact.kind() + fact.value()))
                .limit(MOST_FACTS)
                .toList();
    }

    /** Of the threads with the same error, those on which the owner wrote a note come first. */
    private List<Query> forNotes(PasteClues paste) throws IOException {
        List<String> noted = new ArrayList<>();
        for (Mark note : snapshot.markState().notes()) {
            if (!note.isOnError()) {
                snapshot.catalog()
                        .threads()
                        .byLink(MailLink.toMessageId(note.messageId()))
                        .ifPresent(mail -> noted.add(mail.threadId()));
            }
        }
        return paste.sought()
                .filter(error -> !noted.isEmpty())
                .map(error -> List.of(Query.allOf(List.of(new Query.Ids(noted), PasteQuery.signature(error)))
                        .fixed(Ranking.PASTED_ERROR)))
                .orElse(List.of());
    }

    private boolean hasSameElsewhere(PasteClues paste, Search search) throws IOException {
        Optional<Search> count = paste.sought()
                .map(error -> new Search(PasteQuery.signature(error), search.filters(), search.order(), 0, Map.of()));
        return count.isPresent() && snapshot.searcher().search(count.get()).total() > 0;
    }

    private List<Matches.PastedError> errorsOf(PasteClues paste) throws IOException {
        MarkState marks = snapshot.markState();
        List<Matches.PastedError> errors = new ArrayList<>();
        for (Failure error : paste.errors()) {
            Optional<Findings.KnownError> archived =
                    snapshot.catalog().findings().error(error.id());
            errors.add(new Matches.PastedError(
                    error.id(),
                    error.signature(),
                    error.title(),
                    error.line(),
                    error.fallout(),
                    archived.map(Findings.KnownError::threads).orElse(0),
                    paste.leading().equals(Optional.of(error)),
                    links.error(error.id()),
                    error.vague(),
                    ErrorGuide.about(error.signature()).orElse(null),
                    OwnerNote.of(marks.notesOnErrors(List.of(error.id())))));
        }
        return errors;
    }
}
