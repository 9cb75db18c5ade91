package org.fabriclore.index.lucene;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.Searcher;

/** Keeps each generation's index in that generation's folder. */
public final class LuceneBackend implements Backend {

    static final String ID = "id";
    static final String REVISION = "revision";
    static final String STARTED = "started";
    static final String TOPIC = "topic";
    /** The values of all facets, each behind its field's key and a colon. */
    static final String FACETS = "facets";

    @Override
    public String name() {
        return "embedded Lucene";
    }

    @Override
    public void probe() {}

    @Override
    public void create(Path generation) throws IOException {
        Files.createDirectories(generation.resolve("lucene"));
    }

    @Override
    public Indexer indexer(Path generation) throws IOException {
        if (Files.notExists(generation.resolve("lucene"))) {
            throw new Lost();
        }
        return new LuceneIndexer(generation.resolve("lucene"));
    }

    @Override
    public Searcher searcher(Path generation) throws IOException {
        return new LuceneSearcher(generation.resolve("lucene"));
    }

    @Override
    public void published(Path generation) {
        // Older indexes go with their folders.
    }

    @Override
    public void close() {}
}
