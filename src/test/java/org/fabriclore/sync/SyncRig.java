package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.archive.ArchiveFile;
import org.fabriclore.archive.Found;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.Home;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** An empty corpus, a site on loopback, and a clock that only notes how long it was asked to wait. */
abstract class SyncRig implements SyncListener, Manners.Time {

    final List<String> notices = new ArrayList<>();
    final List<Long> waits = new ArrayList<>();
    final Map<String, String> environment = new HashMap<>();
    Duration timeout = Duration.ofSeconds(20);
    Instant today = Instant.parse("2010-01-01T00:00:00Z");
    LoopbackSite site;
    Corpus corpus;

    @BeforeEach
    void open(@TempDir Path home) throws IOException {
        site = new LoopbackSite();
        corpus = Home.open(home).corpus();
    }

    @AfterEach
    void close() {
        site.close();
    }

    SyncReport sync() throws IOException {
        return sync(site.url(), false);
    }

    SyncReport sync(String address, boolean recheck) throws IOException {
        return new Sync(corpus, new Manners(Duration.ofMillis(500), timeout, environment, this), recheck, this)
                .mirror("ib", address);
    }

    Found found() throws IOException {
        return Found.in(corpus.files().stream()
                .map(file ->
                        new ArchiveFile(file.path(), file.name(), file.origin().baseUrl()))
                .toList());
    }

    /** The numbers of the mails in the corpus. */
    List<Integer> mails() throws IOException {
        return found().ids().stream()
                .map(id -> Integer.parseInt(id.replace("@example.org", "")))
                .sorted()
                .toList();
    }

    @Override
    public void progress(int done, int total, String name) {}

    @Override
    public void notice(String message) {
        notices.add(message);
    }

    @Override
    public Instant now() {
        return today;
    }

    @Override
    public void sleep(Duration duration) throws InterruptedException {
        waits.add(duration.toMillis());
    }
}
