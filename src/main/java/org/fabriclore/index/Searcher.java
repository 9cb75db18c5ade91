package org.fabriclore.index;

import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Reads an index as of its last commit. Thread-safe. */
public interface Searcher extends Closeable {

    /** Throws {@link Unavailable} where the answer would be late or partial. */
    Hits search(Search search) throws IOException;

    /** Terms of {@link Field#SPELLINGS} within two edits of the word that share its first letter, in any order. */
    List<Hits.Count> spelledLike(String word) throws IOException;

    /** The revision of every document, by thread id. Checks all that it can, and throws where it finds damage. */
    Map<String, Long> audit() throws IOException;
}
