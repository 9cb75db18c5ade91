package org.fabriclore.index;

import java.io.Closeable;
import java.io.IOException;

/** Changes an index. Thread-safe. Changes that were not committed may be lost on closing. */
public interface Indexer extends Closeable {

    /** Adds the document, or replaces the one with its id. */
    void put(ThreadDocument document) throws IOException;

    void delete(String threadId) throws IOException;

    /** Returns once every change so far is durable and visible to searchers. */
    void commit() throws IOException;
}
