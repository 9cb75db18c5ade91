package org.fabriclore.web;

import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.ingest.BackendWatch;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code /healthz} says what searches do, and a lost index is no failure of the server. */
@Timeout(120)
class HealthTest {
    private static final List<String> PATHS = List.of("/healthz", "/api/v1/search?q=racks", "/m/" + Story.FIX.id());

    private TestHome home;
    private TestServer server;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        server = new TestServer(home, null);
        assertAll(200);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void aCatalogueCutShortGives503UntilARebuild() throws IOException {
        try (FileChannel file = FileChannel.open(home.generation().resolve("catalogue.db"), WRITE)) {
            file.truncate(file.size() / 2);
        }
        assertAll(503);
        assertThat(server.client.get("/healthz").body())
                .doesNotContain(home.root().toString());
        assertThat(server.log).anyMatch(line -> line.contains("catalogue.db"));
        home.run("reindex").text();
        assertAll(200);
    }

    @Test
    void aDeletedIndexGives503AndIsRebuilt() throws Exception {
        BlockingQueue<String> log = new LinkedBlockingQueue<>();
        try (BackendWatch watch = new BackendWatch(
                        server.site.updater(), server.site.snapshots().vocabulary(), log::add);
                WriterLock writer = WriterLock.acquire(Home.open(home.root()))) {
            watch.start(Duration.ofMillis(10));
            Disk.deleteTree(home.root().resolve("index"));
            assertAll(503);
            writer.close();
            assertThat(log.take()).contains("rebuilt");
            assertAll(200);
        }
    }

    @Test
    void damagedMarksCloseThePagesAndFailTheHealthCheck() throws IOException {
        Files.writeString(home.root().resolve("corpus/marks.jsonl"), "garbled\n");
        assertThat(server.client.get("/healthz").statusCode()).isEqualTo(503);
        assertThat(server.client.get("/m/" + Story.FIX.id()).statusCode()).isEqualTo(503);
    }

    private void assertAll(int status) {
        assertThat(PATHS)
                .allSatisfy(path -> assertThat(server.client.get(path).statusCode())
                        .as(path)
                        .isEqualTo(status));
    }
}
