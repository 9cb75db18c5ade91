package org.fabriclore.search.thread;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CitationTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mpirun --mca btl openib,self --mca btl_openib_if_include mlx5_0 -np 64 ./solver input.dat\n"
                        + "export LD_LIBRARY_PATH=/opt/openmpi/lib:/opt/ucx/lib:/usr/local/lib64\nmake install",
                "@@ -1,2 +1,2 @@\n \tint depth;\n-\t/* This is the line of a comment that is so long that a mailer would want to wrap it. */\n+\tdepth *= 2;",
                "echo \"this is the line that we have to add to the file of the limits\" >> /etc/security/limits.conf",
                "$ cat notes\n```\n# a_b <b>\n\n$ ls"
            })
    void commandsLogsAndDiffsStayExact(String listing) {
        String quote = "Here is what you have to do:\n\n" + listing;

        assertThat(reply(quote, Citation.Style.TEXT).replaceAll("(?m)^> ?", "")).contains("\n" + listing + "\n");
        assertThat(rendered(quote).select("blockquote pre"))
                .singleElement()
                .satisfies(code -> assertThat(code.wholeText()).isEqualTo(listing + "\n"));
    }

    @Test
    void proseIsWrappedAnewWithoutStubs() {
        String quote = "The limit on locked memory is inherited from the daemon, and so a change in\n"
                + "the shell of the user does not reach the job.";
        assertThat(reply(quote, Citation.Style.TEXT)).contains("""
                        > The limit on locked memory is inherited from the daemon, and so a
                        > change in the shell of the user does not reach the job.
                        """);
    }

    @Test
    void markdownShowsProseAsWrittenAndLinksItsAddresses() {
        String address = "https://example.org/faq_page?a=1&b=2#locked_(pages)";
        String quote = "See " + address + ", and *not* the <b>old</b> [one](x) of my_site.";
        Document page = rendered(quote);

        assertThat(reply(quote, Citation.Style.MARKDOWN)).contains(address);
        assertThat(page.select("blockquote").text()).isEqualTo(quote);
        assertThat(page.select("blockquote a").eachAttr("href")).containsExactly(address);
        assertThat(page.select("b, em")).isEmpty();
    }

    @Test
    void noControlByteIsPassedOn() {
        assertThat(reply("The job prints \u001b[31mred\u001b[0m and \u0007stops.", Citation.Style.TEXT))
                .contains("> The job prints red and stops.\n");
    }

    @Test
    void theMailAndTheLinesAskedForAreTheOnesCited(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        try (TestServer server = new TestServer(home, null)) {
            String cite = "/api/v1/cite?id=";
            assertThat(server.client.get(cite + "question@example.org").body()).contains("Try raising");
            assertThat(server.client
                            .get(cite + "question@example.org&exact=true")
                            .body())
                    .contains("> We run")
                    .doesNotContain("Try raising");
            assertThat(server.client
                            .get(cite + "https://kb.example.org/m/question@example.org%3Flines=3")
                            .body())
                    .contains("> [n12:4711]")
                    .doesNotContain("We run");
            assertThat(server.client
                            .get(cite + "question@example.org&lines=9999")
                            .body())
                    .contains("no such line");
        }
    }

    private static String reply(String quote, Citation.Style style) {
        return Citation.reply(
                List.of(new Citation(
                        "Title", "Ann", null, List.of("users"), quote, "https://kb.example.org/s/1", null)),
                style);
    }

    private static Document rendered(String quote) {
        return Jsoup.parse(HtmlRenderer.builder()
                .build()
                .render(Parser.builder().build().parse(reply(quote, Citation.Style.MARKDOWN))));
    }

    @Test
    void forAPageProseIsJoinedAndCommandsKeepTheirLines() {
        String commands =
                "\n\n  ibclearerrors\n  mpirun --mca btl openib,self --mca btl_openib_if_include mlx5_0 ./solver\n  ibcheckerrors";
        String opening = "When only some paths fail, you should suspect a link between two of";

        assertThat(Quotation.unwrapped(opening + "\nthe switches:" + commands))
                .isEqualTo(opening + " the switches:" + commands);
    }
}
