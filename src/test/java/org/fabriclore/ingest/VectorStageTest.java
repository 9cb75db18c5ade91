package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.testing.Reports.IN_OTHER_WORDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.catalog.Vectors;
import org.fabriclore.catalog.Vectors.Embedded;
import org.fabriclore.corpus.Home;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Reports;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class VectorStageTest {
    private static final Letter HEAT = Reports.ALL.get(0);
    /** Points the runtime at a folder without its library, as on a platform that has none. */
    private static final String NO_LIBRARY = "export JAVA_TOOL_OPTIONS=-Donnxruntime.native.path=/nowhere";

    private TestHome home;
    private TestHome withoutMeaning;

    @BeforeEach
    void emptyHome(@TempDir Path folder) {
        home = new TestHome(folder, true);
        withoutMeaning = new TestHome(folder, false);
    }

    @Test
    void onlyReportsGetAVectorAndNoneWithMeaningOff() throws IOException {
        withoutMeaning.ingest("all.mbox", Reports.ALL);
        assertThat(file()).doesNotExist();

        home.ingest("all.mbox", Reports.ALL);
        assertThat(stored()).hasSize(Reports.ALL.size() - 1);
    }

    @Test
    void unchangedTextIsNeverEmbeddedAgain() throws Exception {
        home.ingest("all.mbox", Reports.ALL);
        Path reply = home.write("reply.mbox", List.of(HEAT.reply("dust", "Hal Helper", "Try cleaning the filters.")));

        assertThat(withoutTheLibrary("ingest", reply.toString(), "--list", "fabric"))
                .doesNotContain("did not load");
        assertThat(withoutTheLibrary("reindex")).doesNotContain("did not load");
        assertThat(withoutTheLibrary("search", "fans"))
                .contains("Server overheats")
                .doesNotContain("did not load");
        assertThat(home.found(IN_OTHER_WORDS)).containsExactly("heat");
    }

    @Test
    void withoutTheLibraryWordsGoOnAndItIsSaidOnce() throws Exception {
        home.ingest(HEAT);
        Path all = home.write("all.mbox", Reports.ALL);

        assertThat(withoutTheLibrary("ingest", all.toString(), "--list", "fabric"))
                .containsOnlyOnce("did not load");
        assertThat(withoutTheLibrary("search", "why do jobs hang at launch"))
                .containsOnlyOnce("did not load")
                .contains("Ranked by words alone", "mpirun hangs across nodes");
    }

    @Test
    void aRunThatWasCutShortOrADamagedFileIsMadeGood() throws IOException {
        home.ingest("all.mbox", Reports.ALL);
        List<String> all = stored().stream().map(Embedded::threadId).toList();
        try (Vectors vectors = Vectors.open(Home.open(home.root()))) {
            vectors.change(List.of(), all.subList(1, all.size()));
        }
        home.ingest("all.mbox", Reports.ALL);
        assertThat(stored()).hasSameSizeAs(all);

        Files.writeString(file(), "damage ".repeat(1000));
        assertThat(home.found("why do jobs hang at launch")).startsWith("launch");
        home.run("reindex").text();
        assertThat(stored()).hasSameSizeAs(all);
    }

    @Test
    void aHiddenMailsVectorIsDroppedAndWouldNotCount() throws IOException {
        home.ingest(HEAT, HEAT.reply("reply", "Hal Helper", "Which firmware has it?"), Reports.ALL.get(1));
        List<Embedded> before = stored();

        withoutMeaning.run("hide", HEAT.id()).text();
        assertThat(stored()).hasSize(1);

        // As if a slower run had written it after the mark.
        try (Vectors vectors = Vectors.open(Home.open(home.root()))) {
            vectors.change(before, List.of());
        }
        assertThat(home.found(IN_OTHER_WORDS)).isEmpty();
    }

    @Test
    void anAcceptedAnswerLeavesTheVector() throws IOException {
        home.ingest(HEAT, HEAT.reply("reply", "Hal Helper", "Clean the filters."));
        home.run("accept", "reply@example.org").text();

        assertThat(home.found(IN_OTHER_WORDS)).containsExactly("heat");
    }

    @Test
    void aServerFillsInMissingVectorsWhileItAnswers() throws Exception {
        withoutMeaning.ingest("all.mbox", Reports.ALL);

        try (ChildProcess server = new ChildProcess(home, "", "serve", "--port", "0", "--quiet")) {
            Client client = Client.of(server.nextLine());
            assertThat(client.get("/api/v1/search?q=why+do+jobs+hang+at+launch").body())
                    .contains("mpirun hangs");
            while (!client.get("/api/v1/search?q=" + Permalinks.encode(IN_OTHER_WORDS))
                    .body()
                    .contains("overheats")) {
                Thread.sleep(100);
            }
        }
    }

    private String withoutTheLibrary(String... args) throws IOException, InterruptedException {
        try (ChildProcess command = new ChildProcess(home, NO_LIBRARY, args)) {
            return command.finish().text();
        }
    }

    private Path file() throws IOException {
        return Vectors.fileOf(Home.open(home.root()));
    }

    private List<Embedded> stored() throws IOException {
        try (Vectors vectors = Vectors.open(Home.open(home.root()))) {
            return vectors.all();
        }
    }
}
