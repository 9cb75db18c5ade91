package org.fabriclore.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.fabriclore.thread.Identity;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreadPagesTest {

    private static final Letter SETUPS = Letter.ask("setups", "Upgrade broke the fabric", """
            Hello,

            With ConnectX cards, OFED 1.4.2 works on SLES 10 but fails on SLES 11.
            It looks like https://lore.kernel.org/all/fix@example.org/ to me. Any idea?
            """);

    private static TestHome home;
    private static TestServer server;
    private static Visitor visitor;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        List<Letter> letters = new ArrayList<>(Story.ALL);
        letters.add(SETUPS);
        letters.addAll(chain("long", 620));
        home = new TestHome(folder);
        home.ingest("all.mbox", letters);
        server = new TestServer(home, "sesame");
        visitor = new Visitor(server.client);
    }

    private static List<Letter> chain(String name, int mails) {
        List<Letter> chain = new ArrayList<>(List.of(Letter.ask(name + 1, "A talk called " + name, "Remark 1.")));
        for (int i = 2; i <= mails; i++) {
            Letter last = chain.get(i - 2);
            chain.add(last.reply(name + i, "Tom Talker", "Remark " + i + ".").citing(List.of(last.id())));
        }
        return chain;
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void aPageSaysWhenItListsOnlySomeErrorsAndSetups(@TempDir Path folder) throws IOException {
        String trials = IntStream.range(0, 210)
                .mapToObj(i -> "OFED 1.4.2 fails with Open MPI 1." + i / 15 + "." + i % 15 + ".\n\n"
                        + "a.c:1: undefined reference to `part_" + (char) ('a' + i % 10) + (char) ('a' + i / 10 % 6)
                        + "'\n\n")
                .collect(Collectors.joining());
        TestHome own = new TestHome(folder);
        own.ingest(Letter.ask("many", "Nothing links", trials));
        try (TestServer crowded = new TestServer(own, null)) {
            assertThat(crowded.client.get("/m/many@example.org").body())
                    .contains("The other 10 are marked", "(10 more are in later mails)");
        }
    }

    @Test
    void questionAnswerAndEvidenceComeFirst() {
        Document page = visitor.open("/m/question@example.org?q=zebra");
        assertThat(page.select(".summary, article").first().text())
                .containsSubsequence("We run Open MPI", "btl_openib_ib_timeout", "Confirmed by Ada", "that fixed it");
        assertThat(page.select("article h3").eachText()).containsExactly("Ada Asker", "Hal Helper", "Ada Asker");
        assertThat(page.select("article mark").eachText()).containsExactly("zebra");
        assertThat(page.select(".lines .error").text()).contains("IBV_WC_RETRY_EXC_ERR");
        assertThat(page.select("[autofocus]")).isEmpty();
        assertThat(page.expectFirst("[property=og:description]").attr("content"))
                .startsWith("Solved: Try raising");
    }

    @Test
    void aShortLinkOpensAtItsMailAndLines() {
        String link = "/s/" + Identity.shortId("question@example.org");
        Document page = visitor.open(link + "?lines=3-1");
        assertThat(page.location()).endsWith("/m/question@example.org?lines=1-3");
        assertThat(page.select(".linked").text()).startsWith("We run Open MPI").endsWith("dest rank=7");
        assertThat(page.expectFirst("[autofocus]").attr("data-n")).isEqualTo("1");
        assertThat(page.expectFirst(".target [data-copy-link]").attr("data-copy-link"))
                .isEqualTo(server.client.base() + link + "?lines=1-3");
        assertThat(visitor.open("/m/fix@example.org").expectFirst("[autofocus]").text())
                .startsWith("Hal Helper");
        assertThat(visitor.open("/m/fix@example.org?lines=99999999").select(".linked"))
                .isEmpty();
    }

    @Test
    void aLinkCheckerLearnsWhetherTheMailExists() {
        assertThat(server.client.send("HEAD", "/m/fix@example.org", "").statusCode())
                .isEqualTo(200);
        assertThat(server.client.send("HEAD", "/m/none@example.org", "").statusCode())
                .isEqualTo(404);
    }

    @Test
    void setupsAreATableWhoseFactsLeadToTheirLines() {
        Document page = visitor.open("/m/setups@example.org");
        assertThat(page.select(".setups tbody tr").eachText())
                .satisfiesExactly(
                        row -> assertThat(row).contains("Works", "SLES 10"),
                        row -> assertThat(row).contains("Fails", "SLES 11"));
        assertThat(visitor.click(page, ".setups a:contains(SLES 11)")
                        .select(".linked")
                        .text())
                .endsWith("fails on SLES 11.");
    }

    @Test
    void knownSetupsCountReportsThatLeadToTheMail() {
        Document page = visitor.open("/setups?hca=ConnectX&ofed=1.4.2&distro=sles10");
        assertThat(page.text()).contains("not a support matrix");
        assertThat(page.select("[selected]").eachText())
                .containsExactly("ConnectX (1)", "OFED 1.4.2 (1)", "SLES 10 (1)");
        assertThat(visitor.click(page, "#reports .works a").select(".linked").text())
                .contains("works on SLES 10");
        assertThat(visitor.open("/setups?hca=ConnectX-7").select(".accounts")).isEmpty();
    }

    @Test
    void aLinkBetweenThreadsShowsAtBothEnds() {
        assertThat(visitor.open("/m/fix@example.org").select(".target .extras").text())
                .isEqualTo("Linked from Upgrade broke the fabric");
        assertThat(visitor.open("/m/setups@example.org").select(".side").text())
                .contains("Links to Jobs die across racks");
    }

    @Test
    void attachmentsAndTheOriginalAreLinkedOnlyByWebAddresses() throws IOException {
        String stub = """
                -------------- next part --------------
                A non-text attachment was scrubbed...
                Name: %s
                Type: application/x-gzip
                URL: <%s>
                """;
        Letter letter = Letter.ask(
                "files",
                "Logs",
                "Here they are.\n" + stub.formatted("good.gz", "https://lists.example.org/a.gz")
                        + stub.formatted("bad.gz", "javascript:alert(1)"));
        Path file = home.write("files.mbox", List.of(letter));
        Files.writeString(
                file, Files.readString(file).replace("Subject:", "Archived-At: <https://example.org/1>\nSubject:"));
        home.run("ingest", file.toString()).text();
        Document page = visitor.open("/m/files@example.org");
        assertThat(page.select(".extras .tag").eachText()).containsExactly("good.gz", "bad.gz");
        assertThat(page.select(".extras a").eachAttr("href")).containsExactly("https://lists.example.org/a.gz");
        assertThat(page.expectFirst(".tools a:contains(Original archive)").attr("href"))
                .isEqualTo("https://example.org/1");
    }

    @Test
    void aLongThreadShowsThePageAroundItsMail() {
        Document page = visitor.open("/m/long575@example.org");
        assertThat(page.select("article .body").eachText())
                .hasSize(50)
                .startsWith("Remark 551.")
                .endsWith("Remark 600.");
        assertThat(page.select(".tree li")).hasSize(500);
        assertThat(page.select(".tree").text()).endsWith("#620 120 more mails on other pages");
        assertThat(page.expectFirst("link[rel=canonical]").attr("href")).endsWith("/m/long551@example.org");
        assertThat(visitor.click(page, ".pager a:contains(Next)").select("article"))
                .hasSize(20);
    }

    @Test
    void aLongThreadFollowsNewMailAndMarksAtOnce() throws IOException {
        List<Letter> chain = chain("growing", 41);
        home.ingest("growing.mbox", chain.subList(0, 40));
        assertThat(visitor.open("/m/growing1@example.org").select("article")).hasSize(40);
        home.ingest(chain.get(40));
        assertThat(visitor.open("/m/growing1@example.org").select("article")).hasSize(41);
        home.run("hide", "growing7@example.org").text();
        Document page = visitor.open("/m/growing1@example.org");
        assertThat(page.select(".tree li")).hasSize(40);
        assertThat(page.text()).doesNotContain("Remark 7.");
    }

    @Test
    void copyForReplyIsAPageTooForOneOrSeveralMails() {
        Document one = visitor.click(visitor.open("/m/question@example.org"), ".summary [data-cite]");
        assertThat(one.expectFirst("main .reply").val())
                .contains("Hal Helper on fabric, 2009-03-02", "> Try raising", server.client.base() + "/s/");
        assertThat(visitor.open("/cite?id=fix@example.org&id=other@example.org&style=markdown")
                        .expectFirst("main .reply")
                        .val())
                .containsSubsequence("[Jobs die across racks](", "[Port stays in INIT](");
    }

    @Test
    void acceptingTakesTheTokenAndCanBeUndone() {
        assertThat(accept("token=wrong")).isEqualTo(401);
        assertThat(accept("")).isEqualTo(401);
        assertThat(visitor.open("/m/other@example.org").select(".summary")).isEmpty();
        assertThat(accept("token=sesame")).isEqualTo(303);
        assertThat(visitor.open("/m/other@example.org").select(".summary").text())
                .contains("Accepted answer");
        assertThat(accept("token=sesame&undo=yes")).isEqualTo(303);
        assertThat(visitor.open("/m/other@example.org").select(".summary")).isEmpty();
    }

    private static int accept(String form) {
        return server.client
                .send("POST", "/accept/other@example.org", form, "Content-Type", "application/x-www-form-urlencoded")
                .statusCode();
    }
}
