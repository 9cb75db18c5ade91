package org.fabriclore.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** The catalogue of one index generation, and the way to its tables. Thread-safe. */
public final class Catalog implements Closeable {

    private static final String FILE = "catalogue.db";

    private final Database database;
    private final Bundles bundles;
    private final Findings findings;
    private final PatchLinks patchLinks;

    private Catalog(Database database) {
        this.database = database;
        bundles = new Bundles(database);
        findings = new Findings(database);
        patchLinks = new PatchLinks(database);
    }

    /** Has another core load SQLite and the readers of its rows, which take a quarter of a short command's time. */
    public static void preload() {
        CompletableFuture<Void> loaded = CompletableFuture.runAsync(() -> {
            try {
                Database.preload();
                Blobs.preload(ThreadCard.class);
            } catch (IOException e) {
                // Opening a catalogue tries again, and reports the cause.
            }
        });
        // A command that ended sooner would leave half of the library in the temporary folder.
        Runtime.getRuntime().addShutdownHook(new Thread(loaded::join));
    }

    /** Sees the last commit, also while a writer is at work. */
    public static Catalog forReading(Path folder) throws IOException {
        return new Catalog(Database.forReading(folder.resolve(FILE)));
    }

    public static Catalog forWriting(Path folder) throws IOException {
        Catalog catalog = new Catalog(Database.forWriting(folder.resolve(FILE)));
        try (InputStream schema = Objects.requireNonNull(Catalog.class.getResourceAsStream("schema.sql"))) {
            catalog.database.script(new String(schema.readAllBytes(), UTF_8));
            catalog.commit();
            return catalog;
        } catch (IOException e) {
            catalog.close();
            throw e;
        }
    }

    public Units units() {
        return new Units(database, placements());
    }

    public Placements placements() {
        return new Placements(database, bundles);
    }

    public Threads threads() {
        return new Threads(database, bundles);
    }

    public Pending pending() {
        return new Pending(database);
    }

    public Findings findings() {
        return findings;
    }

    /** Whether it has to be opened anew: its file is gone, cut short or replaced, or has changed unseen. */
    public boolean isOutdated() throws IOException {
        return database.isOutdated();
    }

    public PatchLinks patchLinks() {
        return patchLinks;
    }

    /** What SQLite finds wrong with the file. Reads all of it. */
    public List<String> faults() throws IOException {
        return database.strings("PRAGMA integrity_check(5)").stream()
                .filter(line -> !line.equals("ok"))
                .toList();
    }

    public void commit() throws IOException {
        database.commit();
    }

    @Override
    public void close() throws IOException {
        database.close();
    }
}
