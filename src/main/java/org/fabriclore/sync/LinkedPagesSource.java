package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.sync.Journal.State;

/**
 * Mirrors an archive that has only pages, such as Hypermail's and MHonArc's: first its indexes, then each mail that the
 * corpus lacks. Links between mails are followed too, since an index may list only the latest.
 */
final class LinkedPagesSource implements Source {

    private static final int MOST_INDEXES = 5000;

    /** A folder's indexes list the same mail in different orders, so one is enough. The best comes first. */
    private static final List<String> VIEWS = List.of("", "thread", "maillist", "threads", "date", "subject", "author");

    private record Index(String name, String label, boolean closed) {}

    private final Mirror mirror;
    private final String frontName;
    private final PageLinks front;
    private final Journal journal;
    private final SyncListener listener;
    private final Instant now;
    private final boolean recheck;
    private final Deque<Index> indexes = new ArrayDeque<>();
    private final Deque<String> mails = new ArrayDeque<>();
    private final Set<String> seen = new HashSet<>();
    private final Set<String> listedFolders = new HashSet<>();

    LinkedPagesSource(Mirror mirror, String frontName, PageLinks front) {
        this.mirror = mirror;
        this.frontName = frontName;
        this.front = front;
        this.journal = mirror.journal();
        this.listener = mirror.run().listener();
        this.now = mirror.run().now();
        this.recheck = mirror.run().recheck();
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public void fetch() throws IOException, SiteFailure {
        seen.add(PageLinks.withoutFolderPage(frontName));
        take(frontName, front);
        for (int done = 0; !indexes.isEmpty(); done++) {
            if (done == MOST_INDEXES) {
                mirror.run()
                        .fail(mirror.site().base() + ": more than " + MOST_INDEXES
                                + " index pages; the rest were left");
                break;
            }
            listener.progress(done, done + indexes.size(), indexes.getFirst().name());
            read(indexes.removeFirst());
        }
        for (String page : journal.wanted()) {
            want(page);
        }
        int done = 0;
        while (!mails.isEmpty()) {
            listener.progress(done, done++ + mails.size(), mails.getFirst());
            fetch(mails.removeFirst());
        }
        listener.progress(done, done, "");
    }

    private void read(Index index) throws IOException, SiteFailure {
        Optional<PageLinks> links = recheck || !journal.is(index.name, State.SETTLED, index.label)
                ? Optional.empty()
                : mirror.linksOf(index.name);
        if (links.isEmpty()) {
            boolean fresh = mirror.check(index.name, mirror.fetchIndex(index.name));
            journal.set(index.name, fresh && index.closed ? State.SETTLED : State.UNKNOWN, index.label);
            links = mirror.linksOf(index.name);
        }
        if (links.isPresent()) {
            take(index.name, links.get());
        }
    }

    private void take(String name, PageLinks links) throws IOException {
        for (String page : links.mails()) {
            want(page);
        }
        if (!links.mails().isEmpty()) {
            listedFolders.add(folderOf(name));
        }
        List<String> further = new ArrayList<>();
        Map<String, String> bestViews = new HashMap<>();
        for (String index : links.indexes()) {
            if (rank(index) < 0) {
                further.add(index);
            } else if (!listedFolders.contains(folderOf(index))) {
                bestViews.merge(folderOf(index), index, (a, b) -> rank(a) <= rank(b) ? a : b);
            }
        }
        bestViews.values().stream().sorted(Comparator.reverseOrder()).forEach(further::add);
        Set<String> closed = Periods.closed(further, now);
        for (String index : further) {
            if (seen.add(PageLinks.withoutFolderPage(index))) {
                indexes.add(new Index(index, links.labelOf(index), closed.contains(index)));
            }
        }
    }

    /** Queues a page that the corpus lacks. Returns whether it did. */
    private boolean want(String page) throws IOException {
        return (mirror.lacks(page) || journal.is(page, State.WANTED, "")) && seen.add(page) && mails.add(page);
    }

    /** A page stays WANTED until its own links are in the journal, so that a chain of them survives a crash. */
    private void fetch(String page) throws IOException, SiteFailure {
        journal.set(page, State.WANTED, "");
        if (mirror.versions(page).isEmpty() && !mirror.fetchMail(page)) {
            return;
        }
        for (Path version : mirror.versions(page)) {
            for (String linked : PageLinks.of(version, page, mirror.site()).mails()) {
                if (want(linked)) {
                    journal.set(linked, State.WANTED, "");
                }
            }
            journal.set(page, State.UNKNOWN, "");
        }
    }

    /** Negative for the further pages of a long index, such as {@code mail2.html}. */
    private static int rank(String index) {
        String page = PageLinks.withoutFolderPage(index);
        return VIEWS.indexOf(page.substring(folderOf(page).length()).replaceFirst("\\.\\w+$", ""));
    }

    private static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }
}
