package org.fabriclore.ingest;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.fabriclore.catalog.Catalog;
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
            Workers.each(threads, thread -> {
                index(thread, indexer);
                progress.at("Indexing", done.incrementAndGet(), total);
            });
            indexer.commit();
            catalog.pending().clear(threads);
            catalog.commit();
        } while (threads.size() == THREADS_A_COMMIT);
    }

    private void index(String thread, Indexer indexer) throws IOException {
        Optional<ThreadStudy> study = extractor.study(catalog.threads().load(thread));
        if (study.isPresent()) {
            long revision = catalog.findings().save(study.get());
            indexer.put(ThreadDocument.of(study.get(), revision, extractor.vocabulary()));
        } else {
            catalog.findings().remove(thread);
            indexer.delete(thread);
        }
    }
}
