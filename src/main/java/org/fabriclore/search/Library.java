package org.fabriclore.search;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.Threads;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.search.keyword.KeywordSearch;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.keyword.Suggestions;
import org.fabriclore.search.knowledge.ErrorIndex;
import org.fabriclore.search.knowledge.ErrorPage;
import org.fabriclore.search.knowledge.KnownSetups;
import org.fabriclore.search.knowledge.Stats;
import org.fabriclore.search.paste.Extraction;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.paste.PasteSearch;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.search.thread.Citation;
import org.fabriclore.search.thread.ExportedMail;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.search.thread.Locator;
import org.fabriclore.search.thread.ThreadView;
import org.fabriclore.search.thread.ThreadViews;
import org.jspecify.annotations.Nullable;

/**
 * Everything that can be asked of a home. Thread-safe, and cheap to make: each call borrows the current index.
 *
 * <p>A wrong request throws {@link org.fabriclore.search.query.BadRequest}, and a backend that cannot answer
 * {@link org.fabriclore.index.Unavailable}.
 */
public record Library(Snapshots snapshots, Permalinks links) {

    /** Blank text finds everything. */
    public SearchResults search(String text, Request request) throws IOException {
        return snapshots.use(snapshot -> new KeywordSearch(snapshot, links)
                .run(RenamedErrors.in(text, snapshot), RenamedErrors.in(request, snapshot)));
    }

    /** With {@code pick}, the id of one of the paste's errors, only that one is looked for. */
    public Matches match(String paste, @Nullable String pick, Request request) throws IOException {
        return snapshots.use(
                snapshot -> new PasteSearch(snapshot, links).run(paste, pick, RenamedErrors.in(request, snapshot)));
    }

    public Extraction extract(String text) throws IOException {
        return snapshots.use(snapshot -> Extraction.of(text, snapshot.vocabulary()));
    }

    public Suggestions suggest(String typed) throws IOException {
        return suggest(typed, Request.DEFAULT);
    }

    /** Within the request's filters. */
    public Suggestions suggest(String typed, Request request) throws IOException {
        return snapshots.use(snapshot -> Suggestions.of(typed, RenamedErrors.in(request, snapshot), snapshot, links));
    }

    /** Marks a query's words in any text. */
    public Highlighter highlighter(String query) throws IOException {
        return snapshots.use(snapshot ->
                new Highlighter(Keywords.parse(query, snapshot.vocabulary()).sought()));
    }

    /** The mail that a Message-ID, short id, thread id or web address names, unless it is hidden. */
    public Optional<Threads.Location> locate(String typed) throws IOException {
        return snapshots.use(snapshot -> {
            Optional<Threads.Location> found = new Locator(snapshot.catalog().threads()).find(typed);
            return found.isPresent()
                            && snapshot.markState()
                                    .hidden()
                                    .contains(found.get().mailKey())
                    ? Optional.empty()
                    : found;
        });
    }

    /** As {@link #locate}, for the owner, who has to be able to bring hidden mail back. */
    public Optional<Threads.Location> locateEvenHidden(String typed) throws IOException {
        return snapshots.use(snapshot -> new Locator(snapshot.catalog().threads()).find(typed));
    }

    /** The thread with this id. An id that it had before older mail arrived still finds it. */
    public Optional<ThreadView> thread(String threadId) throws IOException {
        return snapshots.use(snapshot -> {
            Optional<Threads.Location> first = snapshot.catalog().threads().byShortId(threadId);
            Optional<ThreadStudy> study = first.isEmpty()
                    ? Optional.empty()
                    : snapshot.study(first.get().threadId());
            return study.isEmpty() ? Optional.empty() : Optional.of(new ThreadViews(snapshot, links).of(study.get()));
        });
    }

    /** Cites the mail that an id names. The first mail of a thread stands for its answer, unless lines are given. */
    public Optional<Citation> cite(String typed, @Nullable Lines lines) throws IOException {
        return cite(typed, lines, false);
    }

    /** With {@code exact}, a first mail stands for itself. A permalink may bring its own lines. */
    public Optional<Citation> cite(String typed, @Nullable Lines lines, boolean exact) throws IOException {
        Optional<Threads.Location> found = locate(typed);
        ThreadView thread =
                found.isEmpty() ? null : thread(found.get().threadId()).orElse(null);
        if (found.isEmpty() || thread == null) {
            return Optional.empty();
        }
        String key = found.get().mailKey();
        Lines picked = lines != null ? lines : Lines.inAddress(typed).orElse(null);
        ThreadView.Quote answer = thread.answer();
        boolean wantsAnswer =
                !exact && picked == null && thread.mails().get(0).messageId().equals(key);
        if (wantsAnswer && answer != null && thread.mail(answer.messageId()).isEmpty()) {
            // A patch in another thread.
            return cite(
                    answer.messageId(),
                    answer.firstLine() == 0 ? null : new Lines(answer.firstLine(), answer.lastLine()),
                    true);
        }
        return thread.mail(wantsAnswer && answer != null ? answer.messageId() : key)
                .map(mail -> Citation.of(thread, mail, picked, links));
    }

    public ErrorIndex errors(String text, Request page) throws IOException {
        return snapshots.use(snapshot -> ErrorIndex.of(text, page, snapshot, links));
    }

    public Optional<ErrorPage> error(String id, Request request) throws IOException {
        return snapshots.use(snapshot -> ErrorPage.of(id, request, snapshot, links));
    }

    public KnownSetups setups(@Nullable String hca) throws IOException {
        return snapshots.use(snapshot -> KnownSetups.of(hca, snapshot, links));
    }

    /** For the adapter, stack and distro among the request's filters. */
    public KnownSetups setupsOf(Request request) throws IOException {
        return snapshots.use(snapshot -> KnownSetups.about(request, snapshot, links));
    }

    public Stats stats() throws IOException {
        return snapshots.use(Stats::of);
    }

    public boolean showsSample() throws IOException {
        return snapshots.use(snapshot -> snapshot.generation().recipe().sample());
    }

    /** One page of the permalinks of all threads, in a stable order. */
    public List<String> threadUrls(int offset, int limit) throws IOException {
        return snapshots.use(snapshot -> {
            List<String> urls = new ArrayList<>();
            for (String id : snapshot.catalog().findings().threadIds(offset, limit)) {
                snapshot.catalog().findings().card(id).ifPresent(card -> urls.add(links.mail(card.firstKey())));
            }
            return urls;
        });
    }

    public void export(ExportedMail.Sink sink) throws IOException {
        snapshots.useOnce(snapshot -> {
            ExportedMail.all(snapshot, sink);
            return true;
        });
    }
}
