package org.fabriclore.ingest;

import java.util.Optional;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;

/**
 * What an index was made with. An index whose recipe differs from today's is rebuilt beside the old one.
 *
 * @param vocabulary its fingerprint
 * @param backend where the search documents are
 * @param sample whether it holds the invented sample instead of the corpus
 */
public record Recipe(int version, String vocabulary, String backend, boolean sample) {
    /** Raise it whenever the same corpus would give another catalogue or other search documents. */
    public static final int VERSION = 2;

    static Recipe today(Vocabulary vocabulary, Backend backend, boolean sample) {
        return new Recipe(VERSION, vocabulary.fingerprint(), backend.name(), sample);
    }

    /** How an index of this recipe was made differently. Empty too where it holds only the sample, which is quick. */
    Optional<String> outdatedBy(Recipe wanted) {
        if (sample) {
            return Optional.empty();
        }
        if (version != wanted.version) {
            return Optional.of("by an older version");
        }
        if (!backend.equals(wanted.backend)) {
            return Optional.of("for " + backend + ", and this command is set to " + wanted.backend);
        }
        return vocabulary.equals(wanted.vocabulary) ? Optional.empty() : Optional.of("with another vocabulary");
    }

    /** Whether this program can search an index of this recipe, even if it would now make a better one. */
    public boolean readableWith(Backend other) {
        return version == VERSION && backend.equals(other.name());
    }
}
