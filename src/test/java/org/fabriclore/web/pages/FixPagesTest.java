package org.fabriclore.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an error's page, the feed and links say about fixes. */
class FixPagesTest {

    private static final String LATER_ERROR = "ibv_create_cq failed: Cannot allocate memory";

    private static final String BYSTANDER = "mlx4_core 0000:03:00.0: command 0x4 timed out (go bit not cleared)";

    private static TestHome home;
    private static TestServer server;

    @BeforeAll
    static void serve(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest("kernel.mbox", Kernel.ALL);
        home.ingest(
                Story.THANKS.reply("later", "Ada Asker", "For the record, another program prints:\n\n" + LATER_ERROR));
        ask("same", "2010-01-01", "", "You need to set btl_openib_ib_timeout 20 for such a fabric.");
        ask(
                "different",
                "2011-01-01",
                "We also run Debian 12.",
                "Try to reload the driver with options mlx4_core msi_x=0 instead.");
        Letter noisy = Kernel.patch(
                "noisy", "[PATCH] fab: Fix a probe", BYSTANDER + "\n" + Kernel.TRACE.replace("fab_", "probe_"), "");
        home.ingest(noisy, noisy.reply("taken", "Mo Maintainer", "Applied, thanks."));
        server = new TestServer(home, null);
    }

    private static void ask(String name, String day, String system, String advice) throws IOException {
        Letter question = Letter.ask(name, "Jobs die, " + name, Story.QUESTION.body() + system)
                .on(day);
        Letter fix = question.reply(name + "-fix", "Hal Helper", advice);
        home.ingest(question, fix, fix.reply(name + "-thanks", "Ada Asker", "Thanks, that fixed it."));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    private static JsonNode pageOf(String error, String parameters) {
        String id = home.piping(error, "extract", "--json")
                .json()
                .at("/errors/0/id")
                .asText();
        return server.client.json("/api/v1/errors/" + id + parameters);
    }

    private static JsonNode entryOf(JsonNode page) {
        return server.client
                .json("/api/v1/errors")
                .get("errors")
                .valueStream()
                .filter(entry -> entry.get("id").equals(page.get("id")))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void equalFixesAreGroupedAndTheMostConfirmedComesFirst() {
        JsonNode fixes = pageOf(Story.QUESTION.body(), "").get("fixes");

        assertThat(Run.each(fixes, "confirmed")).containsExactly("2", "1");
        assertThat(fixes.at("/0/text").asText()).contains("btl_openib_ib_timeout");
    }

    @Test
    void aPasteGetsTheFixOfTheClosestSystemOnceAndALinkToTheOthers() {
        Visitor visitor = new Visitor(server.client);

        Document page = visitor.enter(
                visitor.open("/"),
                "Debian 12\n[n1:2] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=7");

        assertThat(page.select(".known-fixes blockquote").text()).contains("msi_x=0");
        assertThat(page.select(".results").text()).doesNotContain("msi_x=0").contains("btl_openib_ib_timeout");
        assertThat(visitor.click(page, ".known-fixes > .by a").select(".known-fixes blockquote"))
                .hasSize(2);
    }

    @Test
    void anErrorThatCameAfterTheFixIsNotSolvedByIt() {
        JsonNode page = pageOf(LATER_ERROR, "");

        assertThat(page.get("fixes")).isEmpty();
        assertThat(Run.each(page.get("results"), "status")).containsExactly("open");
        assertThat(Run.each(page.at("/facets/status"), "value")).containsExactly("open");
        assertThat(pageOf(LATER_ERROR, "?status=solved").get("total").asInt()).isZero();
        assertThat(entryOf(page).get("solved").asInt()).isZero();
        assertThat(home.piping(LATER_ERROR, "match", "--json")
                        .json()
                        .at("/results/0/status")
                        .asText())
                .isEqualTo("open");
    }

    @Test
    void aPatchCountsOnceAndIsTheFix() {
        JsonNode page = pageOf(Kernel.TRACE, "");

        assertThat(Run.each(page.get("results"), "message_id")).containsExactly(Kernel.SECOND.id(), Kernel.REPORT.id());
        assertThat(Run.each(page.get("fixes"), "patch")).containsExactly(Kernel.TITLE);
        assertThat(entryOf(page).get("threads").asInt()).isEqualTo(2);
    }

    @Test
    void aComplaintBesideACrashIsNotFixedWithIt() {
        assertThat(Run.each(pageOf(BYSTANDER, "").get("results"), "status")).containsExactly("open");
    }

    @Test
    void aFeedEntryIsUpdatedByAReplyOrAFix() {
        assertThat(server.client.get("/feed.atom?q=zebra").body()).contains("<updated>2009-03-02T12:00:00Z<");
        assertThat(server.client.get("/feed.atom?q=crashes").body())
                .contains("<updated>" + Kernel.APPLIED.date() + "<", "<published>" + Kernel.REPORT.date() + "<");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "3-", "3,5", "L3-L7"})
    void aLinkWithUnreadableLinesStillShowsItsMail(String lines) {
        assertThat(server.client.get("/m/fix@example.org?lines=" + lines).body())
                .contains("zebra cable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://%s.", "(https://%s)", "Link: https://%s", "Closes: <https://%s/>", "%s"})
    void anAddressIsReadAsPeopleCopyIt(String form) {
        assertThat(home.run("show", form.formatted("lore.kernel.org/r/report@example.org"))
                        .text())
                .startsWith(Kernel.REPORT.subject());
    }

    @Test
    void theSampleIsCalledInventedWhereverItLeavesTheSite(@TempDir Path folder) throws IOException {
        try (TestServer sample = new TestServer(new TestHome(folder), null)) {
            String id = sample.client
                    .json("/api/v1/search")
                    .at("/results/0/thread_id")
                    .asText();

            assertThat(sample.client.get("/feed.atom").body()).contains("[Invented sample]");
            assertThat(sample.client.get("/api/v1/cite?id=" + id).body()).startsWith("This is invented sample mail");
        }
        assertThat(server.client.get("/feed.atom").body()).doesNotContain("Invented");
    }
}
