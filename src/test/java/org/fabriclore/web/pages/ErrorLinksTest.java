package org.fabriclore.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.mail.Digests;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ways to an error: ids of the first release, the list of errors, the front page, and a paste. */
class ErrorLinksTest {

    private static final String UCX =
            "[n1:7:0] mm_posix.c:9 UCX  ERROR open(file_name=/proc/7/fd/2) failed: Permission denied";
    private static final String RETRY = "error polling LP CQ with status RETRY EXCEEDED ERROR status number 12";
    private static final String KILLED =
            "mpirun noticed that process rank 0 with PID 1 on node n1 exited on signal 11 (Segmentation fault).";
    private static final String MISSING =
            "A requested component was not found, or was unable to be opened.\n\nFramework: pml\nComponent: ";

    private static TestHome home;
    private static TestServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        List<Letter> letters = new ArrayList<>(List.of(
                Letter.ask("ucx", "Containers", UCX),
                Letter.ask("pml1", "No UCX", MISSING + "ucx"),
                Letter.ask("pml2", "No cm", MISSING + "cm"),
                Letter.ask(
                        "joined",
                        "Projects",
                        "acmesim: cannot open project bluebird for customer globex: Permission denied\nexiting"),
                Letter.ask("qp", "No queue pair", "ibv_create_qp() returned NULL, errno = 12"),
                Letter.ask("crash", "Crash", "app[71]: segfault at 8 ip 00400501 sp 00007ffd error 4\n" + KILLED),
                Letter.ask("kasan", "Report", "BUG: KASAN: use-after-free in foo_close+0x1/0x2")));
        for (int i = 0; i < 210; i++) {
            letters.add(Letter.ask("retry" + i, "Run " + i + " died", RETRY));
        }
        home = new TestHome(folder);
        home.ingest("all.mbox", letters);
        server = new TestServer(home, "sesame");
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            UCX ERROR open(file_name=*) failed (EACCES)|UCX: open failed (EACCES)|1
            acmesim: cannot open project bluebird for customer globex exiting (EACCES)|acmesim: cannot open project bluebird for customer globex (EACCES)|1
            Open MPI: requested component not found|Open MPI: requested component not found: pml, |2
            """)
    void anIdOfTheFirstReleaseStillLeadsToItsError(String formerSignature, String title, int threads) {
        String id = Digests.hex(formerSignature, 12);

        assertThat(page("/errors/" + id).expectFirst("h1").text()).startsWith(title);
        assertThat(server.client.json("/api/v1/errors/" + id).get("title").asText())
                .startsWith(title);
        assertThat(server.client.json("/api/v1/search?error=" + id).get("total").asInt())
                .isEqualTo(threads);
        assertThat(server.client
                        .json("/api/v1/search?q=error:" + id)
                        .get("total")
                        .asInt())
                .isPositive();
        assertThat(page("/feed.atom?error=" + id).select("entry")).hasSize(threads);
        assertThat(home.found("--error", id)).hasSize(threads);
    }

    @Test
    void aFormerIdPicksItsErrorOfAPaste() {
        String pick = Digests.hex("UCX ERROR open(file_name=*) failed (EACCES)", 12);
        JsonNode found = Run.parse(server.client
                .send("POST", "/api/v1/match?pick=" + pick, RETRY + "\n\n" + UCX)
                .body());
        assertThat(Run.each(found.get("results"), "message_id")).containsExactly("ucx@example.org");
    }

    @ParameterizedTest
    @CsvSource({
        "retry exceeded, Transport retry",
        "IBV_WC_RETRY_EXC_ERR, Transport retry",
        "Cannot allocate memory, Cannot create QP",
        "segfault, Segmentation fault"
    })
    void theListOfErrorsFindsOneAsItIsPrinted(String typed, String title) {
        assertThat(page("/errors?q=" + Permalinks.encode(typed))
                        .select(".errors a")
                        .eachText())
                .singleElement()
                .asString()
                .startsWith(title);
    }

    @Test
    void aWordingCountsAllItsThreads() {
        assertThat(page("/errors/" + Digests.hex("completion status 12", 12))
                        .select(".wordings .count")
                        .eachText())
                .containsExactly("210 threads");
    }

    @Test
    void theFrontPageListsOnlyExplainedErrorsThatUsersMeet() {
        assertThat(page("/").select(".errors a"))
                .hasSize(5)
                .noneMatch(link -> link.text().contains("KASAN"))
                .allSatisfy(link ->
                        assertThat(page(link.attr("href")).select("#meaning")).hasSize(1));
    }

    @Test
    void aLineThatTheArchiveHasAsFalloutIsFoundAndNotDenied() {
        Document page =
                Jsoup.parse(server.client.send("POST", "/search", "q=" + KILLED).body());
        assertThat(page.select(".result [data-open]").eachText()).containsExactly("Crash");
        assertThat(page.text()).doesNotContain("not in the archive", "No thread");
    }

    @Test
    void theCommandLineSaysWhatToCheck() {
        assertThat(home.piping(RETRY, "match").text()).contains("Means:", "Check:  See whether the peer");
    }

    private static Document page(String path) {
        return Jsoup.parse(server.client.get(path).body());
    }
}
