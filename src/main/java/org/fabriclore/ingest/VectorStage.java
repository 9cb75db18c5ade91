package org.fabriclore.ingest;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.OwnWords;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.catalog.Vectors;
import org.fabriclore.catalog.Vectors.Embedded;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.mail.Digests;
import org.fabriclore.text.embedding.Embedder;
import org.fabriclore.text.embedding.Gist;

/**
 * Makes the vectors follow the catalogue. It runs once the search index is committed, and without the writer's lock.
 * Only reports get a vector, from their subject and first mail: patches are most of a kernel list, and would take most
 * of the time. Search works without vectors, so a failure here is told and not thrown.
 */
public record VectorStage(Home home, Progress progress) {
    public static final List<ThreadKind> REPORTS = List.of(ThreadKind.PROBLEM, ThreadKind.DISCUSSION);

    /** A kill loses at most this much work. */
    private static final int THREADS_A_COMMIT = 400;

    private static final int HASH_DIGITS = 24;

    /** Embeds what is new, on every core. The model is loaded only where there is such a text. */
    public void fill() {
        follow(true);
    }

    /** Drops the vectors of text that has gone, such as a hidden mail's, and makes none. */
    void prune() {
        if (Files.exists(Vectors.fileOf(home))) {
            follow(false);
        }
    }

    private void follow(boolean embedding) {
        try {
            Optional<Generation> current = new Generations(home).current();
            if (current.isPresent()) {
                try (Catalog catalog = Catalog.forReading(current.get().folder());
                        Vectors vectors = sound()) {
                    follow(catalog.findings(), vectors, embedding);
                }
            }
        } catch (IOException e) {
            progress.explain(e.getMessage() + " Questions are answered by their words where vectors are missing.");
        }
    }

    /** A damaged file is begun anew. */
    private Vectors sound() throws IOException {
        try (Vectors tried = Vectors.open(home)) {
            Map<String, Long> unused = tried.revisions();
        } catch (IOException damaged) {
            Files.deleteIfExists(Vectors.fileOf(home));
        }
        return Vectors.open(home);
    }

    private void follow(Findings findings, Vectors vectors, boolean embedding) throws IOException {
        Map<String, Long> stored = vectors.revisions();
        Map<String, Long> wanted = findings.revisions();
        List<Map.Entry<String, Long>> changed = wanted.entrySet().stream()
                .filter(thread -> !thread.getValue().equals(stored.get(thread.getKey())))
                .filter(thread -> embedding || stored.containsKey(thread.getKey()))
                .toList();
        AtomicLong done = new AtomicLong();
        for (int from = 0; from < changed.size(); from += THREADS_A_COMMIT) {
            Queue<Embedded> saved = new ConcurrentLinkedQueue<>();
            Queue<String> removed = new ConcurrentLinkedQueue<>();
            Workers.each(changed.subList(from, Math.min(changed.size(), from + THREADS_A_COMMIT)), thread -> {
                String text = textOf(thread.getKey(), findings);
                String hash = text.isEmpty() ? "" : Digests.hex(text, HASH_DIGITS);
                Optional<byte[]> known = text.isEmpty() ? Optional.of(new byte[0]) : vectors.ofText(hash);
                if (known.isPresent() || embedding) {
                    byte[] vector =
                            known.isPresent() ? known.get() : Embedder.shared().embed(text);
                    saved.add(new Embedded(thread.getKey(), thread.getValue(), hash, vector));
                } else {
                    removed.add(thread.getKey());
                }
                progress.at("Embedding", done.incrementAndGet(), changed.size());
            });
            vectors.change(saved, removed);
        }
        // Last, so that a thread whose id has changed still finds its vector.
        List<String> gone = new ArrayList<>(stored.keySet());
        gone.removeIf(wanted::containsKey);
        vectors.change(List.of(), gone);
    }

    /** Empty for a thread that gets no vector. */
    private static String textOf(String threadId, Findings findings) throws IOException {
        Optional<ThreadCard> report = findings.card(threadId).filter(card -> REPORTS.contains(card.kind()));
        List<OwnWords> mails = report.isEmpty() ? List.of() : findings.words(threadId);
        return mails.isEmpty()
                ? ""
                : report.orElseThrow().title() + ". " + Gist.of(mails.get(0).text());
    }
}
