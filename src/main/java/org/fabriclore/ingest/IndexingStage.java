package org.fabriclore.ingest;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.catalog.PatchLinks;
import org.fabriclore.extract.Extractor;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.ThreadDocument;

/** Studies the pending threads and indexes them. A thread stays pending until the search index has committed it. */
record IndexingStage(Catalog catalog, Extractor extractor, Progress progress) {
    /** Each commit writes small segments, which cost merges and search time. */
    private static final int THREADS_A_COMMIT = 16_000;

    void run(Indexer indexer) throws IOException {
        long total = catalog.pending().count();
        AtomicLong done = new AtomicLong();
        List<String> threads;
        do {
            threads = catalog.pending().next(THREADS_A_COMMIT);
            Queue<String> failed = new ConcurrentLinkedQueue<>();
            Workers.each(threads, thread -> {
                if (index(thread, indexer).isPresent()) {
                    failed.add(thread);
                }
                progress.at("Indexing", Math.min(done.incrementAndGet(), total), total);
            });
            // Once more and alone, since it may have been another thread that took the memory.
            for (String thread : failed) {
                Optional<Throwable> failure = index(thread, indexer);
                if (failure.isPresent()) {
                    remove(thread, indexer);
                    progress.explain(setAside(thread) + " The cause: " + failure.get());
                }
            }
            indexer.commit();
            catalog.pending().clear(threads);
            if (catalog.pending().count() == 0) {
                // Only now are all clues known. A thread whose fix lies in another is pending once more.
                catalog.patchLinks().connect();
            }
            catalog.commit();
        } while (catalog.pending().count() > 0);
    }

    static String setAside(String thread) {
        return "The thread " + thread + " could not be studied, and no search finds it. Its mail is kept."
                + " Run `fabriclore reindex` with more memory, or hide the mail at fault.";
    }

    /** Returns what kept the thread from being studied. Thrown, it would leave the thread pending and fail every later run. */
    private Optional<Throwable> index(String thread, Indexer indexer) throws IOException {
        ThreadDocument document = null;
        try {
            Optional<ThreadStudy> study = extractor.study(catalog.threads().load(thread));
            if (study.isPresent()) {
                PatchLinks links = catalog.patchLinks();
                links.save(thread, study.get().clues());
                ThreadStudy connected = links.connected(study.get());
                document = ThreadDocument.of(connected, catalog.findings().save(connected), extractor.vocabulary());
            }
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            return Optional.of(failure);
        }
        if (document == null) {
            remove(thread, indexer);
        } else {
            indexer.put(document);
        }
        return Optional.empty();
    }

    private void remove(String thread, Indexer indexer) throws IOException {
        catalog.patchLinks().remove(thread);
        catalog.findings().remove(thread);
        indexer.delete(thread);
    }
}
