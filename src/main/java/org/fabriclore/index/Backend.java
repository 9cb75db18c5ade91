package org.fabriclore.index;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Where search indexes live. A home has one index for each generation, named by the generation's folder; a rebuild
 * fills a new one while the old still answers.
 */
public interface Backend extends Closeable {

    /** Says which backend and server this is, for people. It holds no secret. */
    String location();

    /** Opens the generation's index for changes, and creates it where there is none. */
    Indexer indexer(Path generation) throws IOException;

    Searcher searcher(Path generation) throws IOException;

    /** Called once the generation has become the current one. Drops what older ones keep outside their folders. */
    void published(Path generation) throws IOException;
}
