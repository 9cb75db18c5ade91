package org.fabriclore.ingest;

import java.io.IOException;
import java.util.Optional;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Unavailable;

/** Gets an index ready to be read, without ever failing because somebody else is writing. */
public record Freshness(Updater updater) {

    /** For a server: looks at every corpus file. */
    public void catchUp() throws IOException {
        try {
            updater.update();
        } catch (WriterLock.Busy | Unavailable e) {
            // The other writer, or the next one, finishes the work.
            if (readable().isEmpty()) {
                throw e;
            }
        }
    }

    /** For a short command: catches up only where the index is missing, outdated or left unfinished. */
    public void mend(Vocabulary vocabulary) throws IOException {
        if (stale(vocabulary)) {
            catchUp();
        }
    }

    boolean stale(Vocabulary vocabulary) throws IOException {
        Optional<Generation> current = readable();
        return current.isEmpty()
                || !current.get().recipe().vocabulary().equals(vocabulary.fingerprint())
                || unfinished(current.get());
    }

    private Optional<Generation> readable() throws IOException {
        return new Generations(updater.home())
                .current()
                .filter(current -> current.recipe().readableWith(updater.backend()));
    }

    private boolean unfinished(Generation generation) throws IOException {
        Corpus corpus = updater.home().corpus();
        if (generation.recipe().sample() && !corpus.files().isEmpty()) {
            return true;
        }
        try (Catalog catalog = Catalog.forReading(generation.folder())) {
            return catalog.pending().count() > 0
                    || catalog.placements().unplaced() > 0
                    || !catalog.pending().follows(corpus.marks().read());
        }
    }
}
