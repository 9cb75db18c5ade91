package org.fabriclore.search.snapshot;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.Vectors;
import org.fabriclore.catalog.Vectors.Embedded;
import org.fabriclore.corpus.Home;
import org.fabriclore.text.embedding.Embedder;
import org.jspecify.annotations.Nullable;

/**
 * A home's vectors in memory, at about 600 bytes each. They are read at first use, and again when their file has
 * changed. Where they or the model cannot be had, there are none, and the log hears why once. Thread-safe.
 */
public final class Meanings {
    /** For {@code --meaning off}. */
    public static final Meanings NONE = new Meanings(null, why -> {});

    private record Near(String threadId, float similarity) {}

    private record Loaded(@Nullable FileTime changed, SignIndex signs, Map<String, Embedded> byThread) {}

    private static final Loaded EMPTY = new Loaded(null, new SignIndex(List.of()), Map.of());

    private final @Nullable Home home;
    private final Consumer<String> log;
    private final AtomicBoolean told = new AtomicBoolean();
    private Loaded loaded = EMPTY;

    public Meanings(@Nullable Home home, Consumer<String> log) {
        this.home = home;
        this.log = log;
    }

    /** The model is loaded only where there are vectors to compare this one with. */
    public Optional<byte[]> ofText(String text) {
        try {
            return current().byThread().isEmpty()
                    ? Optional.empty()
                    : Optional.of(Embedder.shared().embed(text));
        } catch (IOException e) {
            tell(e);
            return Optional.empty();
        }
    }

    /** By thread id. A vector counts only for the revision that it was made from, so hidden mail has none. */
    public Map<String, byte[]> ofThreads(List<String> threadIds, Findings findings) throws IOException {
        Map<String, Embedded> byThread = current().byThread();
        Map<String, byte[]> vectors = new HashMap<>();
        for (String id : threadIds) {
            Embedded row = byThread.get(id);
            if (row != null && findings.isAt(id, row.revision())) {
                vectors.put(id, row.vector());
            }
        }
        return vectors;
    }

    /** The ids of the nearest threads, in any order. {@link #ofThreads} says which still count. */
    public List<String> nearest(byte[] vector, float leastSimilarity, int most) {
        PriorityQueue<Near> farthestFirst =
                new PriorityQueue<>(Comparator.comparing(Near::similarity).thenComparing(Near::threadId));
        for (Embedded row : current().signs().near(vector)) {
            float similarity = Embedder.similarity(vector, row.vector());
            if (similarity >= leastSimilarity) {
                farthestFirst.add(new Near(row.threadId(), similarity));
                if (farthestFirst.size() > most) {
                    farthestFirst.remove();
                }
            }
        }
        return farthestFirst.stream().map(Near::threadId).toList();
    }

    private synchronized Loaded current() {
        if (home == null || Files.notExists(Vectors.fileOf(home))) {
            return EMPTY;
        }
        try {
            FileTime changed = Files.getLastModifiedTime(Vectors.fileOf(home));
            if (!changed.equals(loaded.changed())) {
                loaded = EMPTY;
                try (Vectors vectors = Vectors.open(home)) {
                    List<Embedded> rows = vectors.all();
                    Map<String, Embedded> byThread = new HashMap<>();
                    rows.forEach(row -> byThread.put(row.threadId(), row));
                    loaded = new Loaded(changed, new SignIndex(rows), byThread);
                }
            }
        } catch (IOException e) {
            tell(e);
        }
        return loaded;
    }

    private void tell(IOException cause) {
        if (!told.getAndSet(true)) {
            log.accept(cause.getMessage() + " Questions are answered by their words.");
        }
    }
}
