package org.fabriclore.sync;

import java.io.Closeable;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.KnownLists;

/** The sync of one address: what its source works with, and the tally of what came and what failed. */
final class SyncRun implements Closeable {

    private final Sync sync;
    private final String list;
    private final String address;
    private final PoliteClient client;
    private final List<String> failures = new ArrayList<>();
    private int stored;
    private int removed;
    private boolean remembered;

    SyncRun(Sync sync, String list, String address) throws IOException {
        this.sync = sync;
        this.list = list;
        this.address = address;
        this.client = new PoliteClient(
                sync.manners(), sync.listener(), sync.corpus().scratch().resolve("download"));
    }

    Corpus corpus() {
        return sync.corpus();
    }

    String list() {
        return list;
    }

    PoliteClient client() {
        return client;
    }

    SyncListener listener() {
        return sync.listener();
    }

    Instant now() {
        return sync.manners().time().now();
    }

    boolean recheck() {
        return sync.recheck();
    }

    void fail(String reason) {
        failures.add(reason);
    }

    boolean hasFailed() {
        return !failures.isEmpty();
    }

    void countStored(int files) {
        stored += files;
    }

    void countRemoved(int mails) {
        removed += mails;
    }

    /** Keeps an address that the catalogue lacks. Called with the first mail, so that a broken-off sync is known by name. */
    void rememberAddress() throws IOException {
        if (!remembered
                && Stream.concat(KnownLists.builtIn().stream(), KnownLists.remembered(corpus()).stream())
                        .noneMatch(
                                each -> each.name().equals(list) && each.urls().contains(address))) {
            KnownLists.remember(corpus(), list, address);
        }
        remembered = true;
    }

    SyncReport report(boolean found) {
        return new SyncReport(found, client.requests(), stored, failures, removed);
    }

    @Override
    public void close() throws IOException {
        client.close();
    }
}
