package org.fabriclore.catalog;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fabriclore.corpus.Home;

/**
 * The vectors of a home's threads. They lie beside the index generations and outlive them, because making them is slow.
 * Writing needs no writer's lock: a row names the revision that it was made from, and counts for no other.
 */
public final class Vectors implements Closeable {
    /**
     * One thread.
     *
     * @param textHash of the text that was embedded, so that the same text need never be embedded again
     * @param vector empty for a thread of a kind that gets none
     */
    @SuppressWarnings("ArrayRecordComponent") // Rows are never compared, and there can be 100,000 in memory.
    public record Embedded(String threadId, long revision, String textHash, byte[] vector) {}

    private final Database database;

    private Vectors(Database database) {
        this.database = database;
    }

    /** Another model needs another name. */
    public static Path fileOf(Home home) {
        return home.index().resolve("vectors-minilm.db");
    }

    /** Creates the file where there is none. */
    public static Vectors open(Home home) throws IOException {
        Database database = Database.forSharing(fileOf(home));
        try {
            database.script("""
                    CREATE TABLE IF NOT EXISTS vector (
                      thread TEXT NOT NULL UNIQUE, revision INTEGER NOT NULL, text_hash TEXT NOT NULL, vector BLOB NOT NULL);
                    CREATE INDEX IF NOT EXISTS vector_text ON vector (text_hash)
                    """);
            return new Vectors(database);
        } catch (IOException e) {
            database.close();
            throw e;
        }
    }

    /** By thread id, with or without a vector. */
    public Map<String, Long> revisions() throws IOException {
        return database
                .all("SELECT thread, revision FROM vector", row -> Map.entry(row.getString(1), row.getLong(2)))
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /** The threads that have a vector. */
    public List<Embedded> all() throws IOException {
        return database.all(
                "SELECT thread, revision, vector FROM vector WHERE length(vector) > 0",
                row -> new Embedded(row.getString(1), row.getLong(2), "", row.getBytes(3)));
    }

    public Optional<byte[]> ofText(String textHash) throws IOException {
        return database.first(
                "SELECT vector FROM vector WHERE text_hash = ? LIMIT 1", row -> row.getBytes(1), textHash);
    }

    /** Does all of it or nothing. */
    public void change(Collection<Embedded> saved, Collection<String> removed) throws IOException {
        if (saved.isEmpty() && removed.isEmpty()) {
            return;
        }
        database.script("BEGIN IMMEDIATE");
        for (Embedded row : saved) {
            database.update(
                    "INSERT OR REPLACE INTO vector VALUES (?, ?, ?, ?)",
                    row.threadId(),
                    row.revision(),
                    row.textHash(),
                    row.vector());
        }
        for (String threadId : removed) {
            database.update("DELETE FROM vector WHERE thread = ?", threadId);
        }
        database.script("COMMIT");
    }

    @Override
    public void close() throws IOException {
        database.close();
    }
}
