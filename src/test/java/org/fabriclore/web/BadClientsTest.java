package org.fabriclore.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** No client, however slow, stops the others. */
@Timeout(120)
class BadClientsTest {
    private static final int MEGABYTE = 1 << 20;
    private static final String TOKEN = "a token for this test";

    /** Jetty ends a silent connection after 30 seconds, which would free the server whatever else it did. */
    private static final int SOONER_THAN_TIMEOUTS = 25;

    private final List<Socket> clients = new ArrayList<>();
    private TestHome home;
    private TestServer server;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        server = new TestServer(home, TOKEN);
    }

    @AfterEach
    void stop() throws IOException {
        for (Socket client : clients) {
            client.close();
        }
        server.close();
    }

    @Test
    @Timeout(SOONER_THAN_TIMEOUTS)
    void stalledUploadsHoldNoThreadAndCanStillFinish() throws IOException {
        for (int i = 0; i < 100; i++) {
            upload(10, 5);
        }
        assertThat(server.client.json("/api/v1/search?q=racks").get("results")).isNotEmpty();
        assertThat(finish(clients.get(0), 5)).contains("200");
    }

    @Test
    @Timeout(SOONER_THAN_TIMEOUTS)
    void largeStalledUploadsGiveWayToALargePaste() throws IOException {
        for (int i = 0; i < 11; i++) {
            upload(15 * MEGABYTE + 1, 15 * MEGABYTE);
        }
        assertThat(server.client
                        .send("POST", "/api/v1/extract", "OFED 1.4.2\n" + "calm\n".repeat(60_000))
                        .body())
                .contains("OFED 1.4.2");
        assertThat(finish(clients.get(0), 1)).contains("429");
    }

    @Test
    void anUploadOfUnknownLengthIsRefusedPastTheLimit() throws IOException {
        Socket client =
                connect("POST /api/v1/extract HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n1000001\r\n");
        assertThat(finish(client, 16 * MEGABYTE + 1)).contains("413");
    }

    @Test
    void marksDoNotWaitForAWriterAndAllCount() throws IOException {
        List<String> accepted = List.of(Story.THANKS.id(), Story.OTHER.id());
        try (WriterLock unused = WriterLock.acquire(Home.open(home.root()))) {
            assertThat(accepted.stream()
                            .map(id -> CompletableFuture.supplyAsync(() -> accept(id)))
                            .toList())
                    .allSatisfy(thread ->
                            assertThat(thread.get().get("status").asText()).isEqualTo("solved"));
        }
        assertThat(home.run("export").jsonLines())
                .filteredOn(mail -> mail.get("answer").asBoolean())
                .extracting(mail -> mail.get("message_id").asText())
                .containsExactlyInAnyOrderElementsOf(accepted);
    }

    private JsonNode accept(String id) {
        return Run.parse(server.client
                .send("PUT", "/api/v1/mails/" + id + "/accepted", "", "Authorization", "Bearer " + TOKEN)
                .body());
    }

    private void upload(int promised, int sent) throws IOException {
        connect("POST /api/v1/extract HTTP/1.1\r\nHost: test\r\nContent-Length: " + promised + "\r\n\r\n")
                .getOutputStream()
                .write(" ".repeat(sent).getBytes(UTF_8));
    }

    private Socket connect(String head) throws IOException {
        URI base = URI.create(server.client.base());
        Socket client = new Socket(base.getHost(), base.getPort());
        clients.add(client);
        client.getOutputStream().write(head.getBytes(UTF_8));
        return client;
    }

    /** Sends the rest, and returns the status line. */
    private static String finish(Socket client, int bytes) throws IOException {
        client.getOutputStream().write(" ".repeat(bytes).getBytes(UTF_8));
        return new BufferedReader(new InputStreamReader(client.getInputStream(), UTF_8)).readLine();
    }
}
