package org.fabriclore.ingest;

import java.io.IOException;
import java.util.Optional;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Unavailable;

/** Gets an index ready to be read, without ever failing because somebody else is writing, or nothing can be written. */
public record Freshness(Updater updater) {

    /** For a server: looks at every corpus file. */
    public void catchUp() throws IOException {
        updater.requireUsable();
        try {
            updater.update();
        } catch (WriterLock.Busy | Unavailable e) {
            // The other writer, or the next one, finishes the work.
            if (readable().isEmpty()) {
                throw e;
            }
        } catch (IOException | OutOfMemoryError e) {
            if (readable().isEmpty()) {
                throw e;
            }
            updater.progress()
                    .explain(
                            "The index is read as it is, and may lack the latest mail and marks. It could not be updated: "
                                    + e.getMessage());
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

    boolean lost() throws IOException {
        return new Generations(updater.home()).current().isEmpty();
    }

    /** Whether there are marks, or work that a writer left, which the index does not show yet. */
    boolean lags() throws IOException {
        Optional<Generation> current = readable();
        return current.isPresent() && lags(current.get());
    }

    private Optional<Generation> readable() throws IOException {
        return new Generations(updater.home())
                .current()
                .filter(current -> current.recipe().readableWith(updater.backend()));
    }

    private boolean unfinished(Generation generation) throws IOException {
        return (generation.recipe().sample() && !updater.home().corpus().files().isEmpty()) || lags(generation);
    }

    private boolean lags(Generation generation) throws IOException {
        try (Catalog catalog = Catalog.forReading(generation.folder())) {
            return catalog.pending().count() > 0
                    || catalog.placements().unplaced() > 0
                    || !catalog.pending()
                            .follows(updater.home().corpus().marks().read());
        }
    }
}
