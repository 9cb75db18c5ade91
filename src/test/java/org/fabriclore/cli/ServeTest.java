package org.fabriclore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A server in a process of its own, while other processes write. */
@Timeout(300)
class ServeTest {
    private TestHome home;
    private ChildProcess server;
    private Client client;

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        server = new ChildProcess(home, "", "serve", "--port", "0", "--quiet");
        client = Client.of(server.nextLine());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void keepsAnsweringThroughIngestAndReindexAndShowsNewMail() throws Exception {
        assertThat(client.json("/api/v1/stats").get("sample").asBoolean()).isTrue();
        AtomicBoolean writing = new AtomicBoolean(true);
        CompletableFuture<Integer> answered = CompletableFuture.supplyAsync(() -> {
            int searches = 0;
            for (; writing.get(); searches++) {
                assertThat(client.json("/api/v1/search?q=racks").get("results")).isNotEmpty();
            }
            return searches;
        });

        home.ingest("story.mbox", Story.ALL);
        assertThat(total("")).isEqualTo(2);
        home.ingest(Letter.ask("late", "A latecomer", "Just arrived."));
        assertThat(total("latecomer")).isEqualTo(1);
        for (int i = 0; i < 3; i++) {
            home.run("reindex").text();
        }
        home.run("hide", "late@example.org").text();
        assertThat(total("latecomer")).isZero();

        writing.set(false);
        assertThat(answered.get()).isPositive();
    }

    @Test
    void sigtermFinishesTheRequestInFlight() throws Exception {
        URI base = URI.create(client.base());
        String paste = " ".repeat(60_000) + "We run OFED 1.4.2 here.";
        try (Socket socket = new Socket(base.getHost(), base.getPort())) {
            BufferedReader answer = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            String head = "POST /api/v1/extract HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\nContent-Length: "
                    + paste.length() + "\r\n\r\n";
            socket.getOutputStream().write(head.getBytes(UTF_8));
            assertThat(answer.readLine()).contains("100 Continue");

            server.terminate();
            // The upload goes on meanwhile, as a server that stops does not wait for one that stalls.
            int sent = 0;
            for (; listens(base); sent++) {
                socket.getOutputStream().write(paste.charAt(sent));
                Thread.sleep(5);
            }
            socket.getOutputStream().write(paste.substring(sent).getBytes(UTF_8));

            assertThat(answer.lines().collect(Collectors.joining("\n"))).contains("200 OK", "OFED 1.4.2");
        }
        assertThat(server.finish().out()).isEmpty();
    }

    @Test
    void aPortInUseIsNamed() {
        String port = Integer.toString(URI.create(client.base()).getPort());
        Run second = home.run("serve", "--port", port);
        assertThat(second.status()).isEqualTo(1);
        assertThat(second.err()).contains(port, "--port");
    }

    private static boolean listens(URI base) throws IOException {
        try (Socket unused = new Socket(base.getHost(), base.getPort())) {
            return true;
        } catch (SocketException refused) {
            return false;
        }
    }

    private int total(String words) {
        return client.json("/api/v1/search?q=" + words).get("total").asInt();
    }
}
