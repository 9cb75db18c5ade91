package org.fabriclore.web.pages;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.fabriclore.thread.Identity;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchPagesTest {

    private static final String RETRY =
            "[secrethost:99] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=1";
    private static final String JOIN = "ib1: multicast join failed for ff12:401b:ffff::9, status -22";
    private static final String TITLES = ".result [data-open]";

    private static TestHome home;
    private static TestServer server;
    private static Visitor visitor;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        List<Letter> letters = new ArrayList<>(Story.ALL);
        letters.add(Letter.ask(
                "join", "IPoIB is silent", "We get:\n\nib0: multicast join failed for ff12:401b:ffff::1, status -22"));
        List<String> adapters = List.of("ConnectX-2", "ConnectX-4", "ConnectX-5", "ConnectX-6", "ConnectX-7");
        for (int i = 0; i < 25; i++) {
            letters.add(Letter.ask(
                            "filler" + i,
                            "Penguin " + (char) ('a' + i),
                            "We have " + adapters.get(i % 5) + " cards, and penguin number " + i + " is slow. Why?")
                    .on((1990 + i % 3) + "-01-" + (i < 9 ? "0" : "") + (i + 1)));
        }
        home = new TestHome(folder);
        home.ingest("all.mbox", letters);
        server = new TestServer(home, null);
        visitor = new Visitor(server.client);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void homeSaysWhatTheArchiveHoldsAndItsExamplesFindSomething() {
        Document page = visitor.open("/");
        assertThat(page.text()).contains("28 threads with 30 mails", "1 solved");
        assertThat(page.select(".errors a").eachText()).anyMatch(title -> title.contains("status 12"));
        assertThat(page.select(".sample, meta[name=robots]")).isEmpty();
        assertThat(page.select(".examples a"))
                .isNotEmpty()
                .allSatisfy(
                        example -> assertThat(visitor.open(example.attr("href")).select(".result"))
                                .isNotEmpty());
    }

    @Test
    void theSampleSaysThatItIsInventedAndFillsTheFacets(@TempDir Path empty) throws IOException {
        try (TestServer sample = new TestServer(new TestHome(empty), null)) {
            Document page = new Visitor(sample.client).open("/?q=");
            assertThat(page.expectFirst(".sample").text()).contains("invented", "ingest");
            assertThat(page.select(".facet:has(.value) h2").eachText()).contains("HCA", "OFED", "Distro", "Error");
            assertThat(sample.client.get("/robots.txt").body()).contains("Disallow: /\n");
        }
    }

    @Test
    void wordsGetAnAddressOfTheirOwnAndKeepTheFilters() {
        Document page = visitor.enter(visitor.open("/?distro=SLES"), "large job");
        assertThat(page.location()).endsWith("/?q=large%20job&distro=SLES");
        assertThat(page.title()).isEqualTo("large job · SLES · fabriclore");
        assertThat(page.select(TITLES).eachText()).containsExactly("Jobs die across racks");
        assertThat(page.select(".snippet mark").text()).contains("large job");
        assertThat(page.select(".answer-line").text()).contains("btl_openib_ib_timeout");
    }

    @Test
    void aMessageIdOrAnAddressOpensTheMail() {
        assertThat(Visitor.location(visitor.post("/search", "<fix@example.org>")))
                .isEqualTo("/m/fix@example.org");
        assertThat(Visitor.location(visitor.request("/?q=https://lore.kernel.org/all/fix@example.org/")))
                .isEqualTo("/m/fix@example.org");
        assertThat(Visitor.location(visitor.post(
                        "/search", "https://kb.example.org/s/" + Identity.shortId("fix@example.org") + "?lines=1")))
                .isEqualTo("/m/fix@example.org?lines=1");
    }

    @Test
    void facetsWidenWithinAndNarrowAcross() {
        Document one = visitor.click(visitor.open("/?q="), "#facet-distro .value:contains(SLES)");
        assertThat(one.select(TITLES)).hasSize(1);
        Document either = visitor.click(one, "#facet-distro .value:contains(RHEL)");
        assertThat(either.select(TITLES)).hasSize(2);
        Document both = visitor.click(either, "#facet-status .value:contains(Solved)");
        assertThat(both.select(TITLES).eachText()).containsExactly("Jobs die across racks");
        assertThat(visitor.click(both, ".chip:contains(solved)").select(TITLES)).hasSize(2);
    }

    @Test
    void aVersionReplacesItsProductAndALooselyTypedFilterComesOff() {
        Document version = visitor.click(visitor.open("/?ofed=ofed"), "#facet-ofed details .value:contains(1.5)");
        assertThat(version.select(".chip .name").eachText()).containsExactly("OFED 1.5");
        assertThat(version.select(TITLES).eachText()).containsExactly("Port stays in INIT");
        assertThat(visitor.click(visitor.open("/?distro=sles11"), "#facet-distro [aria-current]")
                        .select(".chip"))
                .isEmpty();
    }

    @Test
    void moreListsEveryValueAndABarChoosesItsYear() {
        Document page = visitor.open("/?q=");
        assertThat(page.select("#facet-hca .value")).hasSize(5);
        assertThat(visitor.click(page, "#facet-hca .more").select("#facet-hca .value"))
                .hasSize(7);
        assertThat(visitor.click(page, ".bars [title^=1990]").select("#total").text())
                .isEqualTo("9 threads");
    }

    @Test
    void pagesHoldEveryThreadOnceInTheChosenOrder() {
        Document first = visitor.click(visitor.open("/?q=penguin"), ".orders a:contains(Oldest)");
        Document second = visitor.click(first, ".pager a:contains(Next)");
        assertThat(Stream.of(first, second).flatMap(page -> page.select(TITLES).eachText().stream()))
                .hasSize(25)
                .doesNotHaveDuplicates()
                .startsWith("Penguin a", "Penguin d");
        assertThat(second.select(".pager a:contains(Next)")).isEmpty();
        assertThat(visitor.open("/?q=penguin&offset=500").text()).contains("past the last result");
    }

    @Test
    void anEmptyResultSaysWhatToLoosen() {
        Document page = visitor.open("/?q=penguin&distro=SLES");
        assertThat(page.select(".empty").text()).contains("Remove the Distro filter for 25 threads");
        assertThat(visitor.click(page, ".empty a").select(TITLES)).hasSize(20);
        assertThat(visitor.open("/?q=pengiun").select(".note").text()).isEqualTo("Did you mean penguin?");
        assertThat(visitor.open("/?q=penguin+zebra").select(".note").text()).contains("No thread has all");
    }

    @Test
    void aPasteShowsItsErrorsAndOneCanBePicked() {
        Document page = visitor.enter(visitor.open("/"), RETRY + "\n" + JOIN);
        assertThat(page.select(".pasted li")).hasSize(2);
        assertThat(page.expectFirst(".result").text())
                .contains("Same error Jobs die across racks", "secrethost", "n12:4711");
        Document picked = visitor.click(page, ".pasted button:contains(multicast)");
        assertThat(picked.expectFirst(".result h3").text()).isEqualTo("Same error IPoIB is silent");
        assertThat(visitor.open(picked.location().substring(server.client.base().length()))
                        .select(TITLES)
                        .eachText())
                .as("its address, opened without the paste")
                .containsExactly("IPoIB is silent");
    }

    @Test
    void factsInAPasteAreOfferedAndHideNothingUnasked() {
        Document page = visitor.enter(visitor.open("/"), "SLES 11 SP1, ConnectX-8\n" + RETRY);
        assertThat(page.select(".chip")).isEmpty();
        assertThat(page.select(".offers button").eachText()).containsExactly("SLES 11 1");
        Document narrowed = visitor.click(page, ".offers button");
        assertThat(narrowed.select(".chip .name").text()).isEqualTo("SLES 11");
        assertThat(narrowed.select(".match.same")).hasSize(1);
    }

    @Test
    void anotherFailureIsPlainlyOnlySimilar() {
        Document page = visitor.enter(
                visitor.open("/"), "[n1:2] Got completion with error IBV_WC_RNR_RETRY_EXC_ERR, code=13, dest rank=1");
        assertThat(page.select(".note").text()).contains("No thread in this archive has the same error");
        assertThat(page.select(".match").eachText()).containsOnly("Similar");
        assertThat(page.select(".advice [open] li")).isNotEmpty();
        assertThat(page.select(".share")).isEmpty();
    }

    @Test
    void aLargePasteGetsIntoNoAddressLogOrFile() throws IOException {
        String paste = "step 1 of the run on secrethost has finished\n".repeat(120_000) + RETRY;
        HttpResponse<String> response = visitor.post("/search", paste);
        Document page = Jsoup.parse(response.body());
        assertThat(page.select(".match.same")).hasSize(1);
        assertThat(page.expectFirst("#q").val()).isEmpty();
        assertThat(response.headers().firstValue("Cache-Control").orElseThrow()).contains("private");
        assertThat(page.expectFirst(".share").attr("href")).matches("/errors/\\w+");
        assertThat(page.select("[href*=secrethost], [formaction*=secrethost], [action*=secrethost]"))
                .isEmpty();
        assertThat(page.head().html() + server.log).doesNotContain("secrethost");
        try (Stream<Path> files = Files.walk(home.root())) {
            assertThat(files.filter(Files::isRegularFile))
                    .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain("secrethost"));
        }
    }

    @Test
    void errorPagesExplainAndLeadToTheFix() {
        Document error = visitor.click(visitor.open("/errors?q=retry"), ".errors a");
        assertThat(error.select("#meaning").text()).contains("retry count");
        assertThat(error.select("h2").eachText())
                .contains("What fixed it", "What to check first", "HCA", "OFED", "Year");
        assertThat(error.select(".wordings").text()).contains("IBV_WC_RETRY_EXC_ERR");
        assertThat(error.select(".answer-line.solved")).hasSize(1);
        assertThat(server.client.get(error.expectFirst(".feed").attr("href")).body())
                .contains("Jobs die across racks")
                .doesNotContain("IPoIB is silent");
        assertThat(visitor.open("/errors?q=nothing+such").select(".errors")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "/?sort=best,400,sort must be one of",
        "/?limit=0,400,limit must be",
        "/?offset=x,400,offset must be",
        "/?status=done,400,status must be one of",
        "/?year=soon,400,year must be",
        "/?more=colour,400,more must be one of",
        "/cite?id=fix@example.org&lines=x,400,lines must be",
        "/cite,400,tick the threads",
        "/m/none@example.org,404,link may have been cut",
        "/s/0123456789ab,404,no such mail",
        "/errors/none,404,no such error",
        "/static/1/none.js,404,no such file",
        "/nowhere,404,nothing at this address",
        "/accept/fix@example.org,403,read-only"
    })
    void aWrongRequestGetsAPageThatNamesTheCause(String path, int status, String cause) {
        HttpResponse<String> response = visitor.request(path);
        assertThat(response.statusCode()).isEqualTo(status);
        Document page = Jsoup.parse(response.body());
        assertThat(page.select("main").text()).contains(cause);
        assertThat(page.select("form.box")).hasSize(1);
        assertThat(server.client.get(path).headers().firstValue("Content-Type").orElseThrow())
                .as("for a client that did not ask for HTML")
                .startsWith("application/problem+json");
    }
}
