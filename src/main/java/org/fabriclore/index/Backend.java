package org.fabriclore.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Where search indexes live. A home has one index for each generation, named by the generation's folder; a rebuild
 * fills a new one while the old still answers.
 */
public interface Backend extends Closeable {

    /** The generation's index is gone, or belongs to the home that this one was copied from. A rebuild mends it. */
    final class Lost extends IOException {

        private static final long serialVersionUID = 1L;

        public Lost() {
            super("The search index is gone. `fabriclore reindex` makes a new one.");
        }
    }

    /** The kind of backend. It names no server, so a cluster can change its addresses without a rebuild. */
    String name();

    /** Throws {@link Unavailable} where the backend is out of reach. */
    void probe() throws IOException;

    /** Makes an empty index for a new generation. */
    void create(Path generation) throws IOException;

    /** Opens the generation's index for changes, or throws {@link Lost}. */
    Indexer indexer(Path generation) throws IOException;

    Searcher searcher(Path generation) throws IOException;

    /** Called once the generation has become the current one. Drops what older ones keep outside their folders. */
    void published(Path generation) throws IOException;
}
