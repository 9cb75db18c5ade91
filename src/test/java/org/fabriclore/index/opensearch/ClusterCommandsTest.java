package org.fabriclore.index.opensearch;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The command line with {@code --opensearch}. */
class ClusterCommandsTest {

    private static final List<List<String>> QUESTIONS = List.of(
            List.of("search", "retry", "exceeded", "--json"),
            List.of("search", "\"queue pair\"", "-lustre", "--hca", "ConnectX", "--json"),
            List.of("search", "regsitered", "--json"),
            List.of("search", "--json"),
            List.of("match", "--json"),
            List.of("show", "200908251032.8424@example.org", "--json"),
            List.of("check"));

    private static final String PASTE = "error polling LP CQ with status RETRY EXCEEDED ERROR status number 12";

    private TestHome home;

    @BeforeEach
    void open(@TempDir Path folder) {
        home = new TestHome(folder);
    }

    @AfterEach
    void dropIndexes() throws IOException {
        if (Files.exists(home.root().resolve("index/current"))) {
            RealCluster.dropIndexesOf(home.generation());
        }
    }

    @Test
    void theSampleGivesTheSameAnswersAfterMovingToACluster() throws IOException {
        String cluster = RealCluster.address();
        List<String> embedded =
                QUESTIONS.stream().map(question -> run(question).text()).toList();

        for (int i = 0; i < QUESTIONS.size(); i++) {
            assertThat(run(QUESTIONS.get(i), "--opensearch", cluster).text()).isEqualTo(embedded.get(i));
        }
        assertThat(RealCluster.indexesOf(home.generation())).hasSize(1);
    }

    @Test
    void aQuestionGetsTheSameThreadsFromACluster() throws IOException {
        String cluster = RealCluster.address();
        home = new TestHome(home.folder(), true);
        home.run("reindex").text();
        List<List<String>> questions = List.of(
                List.of("search", "jobs hang at start-up when we use more than two nodes", "--json"),
                List.of("search", "why can I not lock enough memory -slurm", "--status", "solved", "--json"),
                List.of("search", "We changed the cables, and now I get this:\n" + PASTE, "--json"));
        List<String> embedded =
                questions.stream().map(question -> run(question).text()).toList();

        assertThat(embedded)
                .allMatch(answer -> answer.contains("\"method\":\"meaning\"") && answer.contains("thread_id"));
        assertThat(questions.stream()
                        .map(question -> run(question, "--opensearch", cluster).text()))
                .containsExactlyElementsOf(embedded);
    }

    @Test
    void ingestRebuildsAnIndexThatTheClusterHasLost() throws IOException {
        List<String> ingest = List.of("ingest", "--list", "fabric", "--opensearch", RealCluster.address());
        run(ingest, home.write("a.mbox", List.of(Story.QUESTION)).toString()).text();
        RealCluster.dropIndexesOf(home.generation());

        run(ingest, home.write("b.mbox", List.of(Story.OTHER)).toString()).text();

        assertThat(home.found("--opensearch", RealCluster.address())).hasSize(2);
    }

    @Test
    void aServerStartedWhileTheClusterIsDownAnswers503() throws Exception {
        try (FakeNode node = new FakeNode().reply(503, "{'error':{'type':'blocked','reason':'no manager'}}");
                ChildProcess server = new ChildProcess(
                        home,
                        "",
                        "serve",
                        "--port",
                        "0",
                        "--opensearch",
                        node.url().replace("//", "//kb:s3cret@"))) {
            assertThat(server.nextLine()).contains("no manager").doesNotContain("s3cret");
            URI site = URI.create(server.nextLine().replaceFirst(".* at ", ""));

            for (String path : List.of("healthz", "api/v1/search?q=retry")) {
                HttpResponse<String> reply = HttpClient.newHttpClient()
                        .send(HttpRequest.newBuilder(site.resolve(path)).build(), HttpResponse.BodyHandlers.ofString());
                assertThat(reply.statusCode()).isEqualTo(503);
                assertThat(reply.body()).contains("no manager").doesNotContain("s3cret");
            }
        }
    }

    @Test
    void aMalformedAddressIsWrongUsage() {
        Run run = home.run("stats", "--opensearch", "kb:s3cret@search.example.org");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("must look like").doesNotContain("s3cret");
    }

    private Run run(List<String> command, String... more) {
        return home.piping(
                PASTE, Stream.concat(command.stream(), Stream.of(more)).toArray(String[]::new));
    }
}
