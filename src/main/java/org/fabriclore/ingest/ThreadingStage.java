package org.fabriclore.ingest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.KeptKeys.KeptKey;
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.thread.Envelope;
import org.fabriclore.thread.KeyGiver;
import org.jspecify.annotations.Nullable;

/** Puts new mail into threads, so that every permalink and mark stays with the mail that it was made for. */
record ThreadingStage(Corpus corpus, Catalog catalog) {

    /** For the catalogue that readers use. Each commit shows at once, so keys and marks are stored before it. */
    void runInPlace() throws IOException {
        KeyGiver keys = new KeyGiver(corpus.keptKeys().read(), key -> copiesIn(catalog, key));
        for (boolean more = true; more; catalog.commit()) {
            more = catalog.placements().placeSome(keys) && catalog.placements().unplaced() > 0;
            store(keys);
        }
    }

    /** For a catalogue that will replace {@code shown}. Keys are stored only once all mail has had its say. */
    void runBeside(Optional<Generation> shown) throws IOException {
        try (Catalog old = readable(shown)) {
            KeyGiver keys =
                    new KeyGiver(corpus.keptKeys().read(), key -> old == null ? List.of() : copiesLeftIn(old, key));
            while (catalog.placements().placeSome(keys)) {
                catalog.commit();
            }
            store(keys);
        }
    }

    private void store(KeyGiver keys) throws IOException {
        corpus.keptKeys().append(keys.settle());
        List<Mark> marks = corpus.marks().read();
        keepMarkedKeys(marks);
        markTwins(marks);
    }

    /** So a mark finds its mail from the corpus alone, whatever is added to that while there is no index. */
    private void keepMarkedKeys(List<Mark> marks) throws IOException {
        List<KeptKey> claims = new ArrayList<>();
        for (String key : unkept(marks, corpus)) {
            catalog.placements().copiesOf(key).stream().limit(1).forEach(best -> claims.add(KeyGiver.claim(key, best)));
        }
        corpus.keptKeys().append(claims);
    }

    /** The keys of marked mail that are not kept yet. */
    static Set<String> unkept(List<Mark> marks, Corpus corpus) throws IOException {
        Set<String> keys = marks.stream()
                .filter(mark -> !mark.isOnError())
                .map(Mark::messageId)
                .collect(Collectors.toCollection(TreeSet::new));
        corpus.keptKeys().read().forEach(kept -> keys.remove(kept.key()));
        return keys;
    }

    /** Twins are one text under several keys, so they are hidden and shown together, as the latest mark says. */
    private void markTwins(List<Mark> marks) throws IOException {
        MarkState state = MarkState.of(marks);
        Set<String> decided = new HashSet<>();
        for (int i = marks.size() - 1; i >= 0; i--) {
            Mark mark = marks.get(i);
            if (mark.action().isOnVisibility() && decided.add(mark.messageId())) {
                Mark.Action wanted = state.visibilityOf(mark.messageId());
                for (String twin : catalog.placements().twinsOf(mark.messageId())) {
                    if (decided.add(twin) && state.visibilityOf(twin) != wanted) {
                        corpus.marks().append(new Mark(wanted, twin));
                    }
                }
            }
        }
    }

    private static List<Envelope> copiesIn(Catalog catalog, String key) {
        try {
            return catalog.placements().copiesOf(key);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Damage to the old catalogue is a reason for a rebuild, and must not stop one. */
    private static List<Envelope> copiesLeftIn(Catalog old, String key) {
        try {
            return old.placements().copiesOf(key);
        } catch (IOException damaged) {
            return List.of();
        }
    }

    private static @Nullable Catalog readable(Optional<Generation> generation) {
        try {
            // The first release's catalogue has other tables, and gave every key to the oldest mail, as a rebuild does.
            return generation.isEmpty() || generation.get().recipe().version() != Recipe.VERSION
                    ? null
                    : Catalog.forReading(generation.get().folder());
        } catch (IOException damaged) {
            return null;
        }
    }
}
