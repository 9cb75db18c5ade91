package org.fabriclore.search.snapshot;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Unavailable;
import org.fabriclore.ingest.Generation;
import org.fabriclore.ingest.Generations;
import org.jspecify.annotations.Nullable;

/** Lends out the current generation, and moves to the next when a rebuild publishes one. Thread-safe. */
public final class Snapshots implements Closeable {
    public interface Work<T> {
        T with(Snapshot snapshot) throws IOException;
    }

    private record Counted(Snapshot snapshot, AtomicInteger users) {
        void release() throws IOException {
            if (users.decrementAndGet() == 0) {
                try (Catalog unused = snapshot.catalog()) {
                    snapshot.searcher().close();
                }
            }
        }
    }

    private final Home home;
    private final Backend backend;
    private final Vocabulary vocabulary;
    private final Meanings meanings;
    private @Nullable Counted open;

    /** Uses the home's vectors, where it has any. */
    public Snapshots(Home home, Backend backend, Vocabulary vocabulary) {
        this(home, backend, vocabulary, new Meanings(home, why -> {}));
    }

    public Snapshots(Home home, Backend backend, Vocabulary vocabulary, Meanings meanings) {
        this.meanings = meanings;
        this.home = home;
        this.backend = backend;
        this.vocabulary = vocabulary;
    }

    public Vocabulary vocabulary() {
        return vocabulary;
    }

    public <T> T use(Work<T> work) throws IOException {
        Optional<Generation> before = current();
        try {
            return use(before, work);
        } catch (IOException | UncheckedIOException e) {
            // A rebuild deletes the old generation under the requests that still read it.
            Optional<Generation> after = current();
            if (after.isEmpty() && !(e instanceof Unavailable)) {
                throw noIndex(e);
            }
            if (after.equals(before)) {
                throw e;
            }
            return use(after, work);
        }
    }

    /** For work that writes as it goes, and so must not be repeated. */
    public <T> T useOnce(Work<T> work) throws IOException {
        return use(current(), work);
    }

    private <T> T use(Optional<Generation> generation, Work<T> work) throws IOException {
        if (generation.isEmpty()) {
            // The likeliest reason for having no index is a backend that is down.
            backend.probe();
        }
        Counted borrowed = borrow(generation);
        try {
            return work.with(borrowed.snapshot());
        } finally {
            borrowed.release();
        }
    }

    private Optional<Generation> current() throws IOException {
        return new Generations(home)
                .current()
                .filter(current -> current.recipe().readableWith(backend));
    }

    /** Where the current index is another program's, the one that is open goes on answering while its files last. */
    private synchronized Counted borrow(Optional<Generation> current) throws IOException {
        if (open != null && open.snapshot().catalog().isOutdated()) {
            close();
        }
        if (current.isPresent()
                && (open == null || !open.snapshot().generation().equals(current.get()))) {
            Counted next = new Counted(snapshotOf(current.get()), new AtomicInteger(1));
            close();
            open = next;
        }
        if (open == null) {
            throw noIndex(null);
        }
        open.users().incrementAndGet();
        return open;
    }

    private static Unavailable noIndex(@Nullable Throwable cause) {
        return new Unavailable("There is no index yet. `fabriclore reindex` makes one.", cause);
    }

    private Snapshot snapshotOf(Generation generation) throws IOException {
        Catalog catalog = Catalog.forReading(generation.folder());
        try {
            return new Snapshot(
                    generation,
                    catalog,
                    backend.searcher(generation.folder()),
                    vocabulary,
                    home.corpus().marks(),
                    new Studies(vocabulary),
                    meanings);
        } catch (IOException e) {
            catalog.close();
            throw e;
        }
    }

    @Override
    public synchronized void close() throws IOException {
        Counted last = open;
        open = null;
        if (last != null) {
            last.release();
        }
    }
}
