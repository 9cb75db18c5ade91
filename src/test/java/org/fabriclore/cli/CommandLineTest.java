package org.fabriclore.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final String ESCAPES = "\u001b]0;owned\u0007 \u009b2J \u202e";

    private static TestHome home;

    @BeforeAll
    static void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest(Letter.ask("hostile", "Hostile " + ESCAPES, "hostile " + ESCAPES + " text")
                .by("Eve " + ESCAPES));
    }

    @Test
    void aResultShowsStatusSystemFixAndLink() {
        assertThat(home.run("search", "racks").text())
                .contains("Jobs die across racks [solved]", "OFED 1.4.2", "Fix: ", "btl_openib_ib_timeout")
                .contains("http://127.0.0.1:7070/m/question@example.org");
    }

    @Test
    void twoCommandsOfAFixStayApart(@TempDir Path folder) throws IOException {
        TestHome own = new TestHome(folder);
        own.ingest(
                Story.QUESTION,
                Story.QUESTION.reply(
                        "fix", "Hal Helper", "Try running these:\n\n    ibclearerrors\n    ibcheckerrors"));
        assertThat(own.run("search").text()).contains("ibclearerrors ↵ ibcheckerrors");
    }

    @Test
    void matchReadsAPipe() {
        String log = "starting\n[gpu3:99] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=512\n";
        assertThat(home.piping(log, "match").text())
                .contains("Jobs die across racks", "[same error]", "rank=512", "rank=7");
    }

    @Test
    void extractReadsAPipe() {
        assertThat(Run.each(
                        home.piping("MT26418 on RHEL 5.3", "extract", "--json")
                                .json()
                                .get("facts"),
                        "value"))
                .containsExactly("ConnectX", "RHEL 5.3");
    }

    @Test
    void aCitationQuotesTheFixWrappedForMail() {
        String reply = home.run("show", Story.QUESTION.id(), "--cite", "--public-url", "https://kb.example.org/lore/")
                .text();
        assertThat(reply)
                .contains("\"Jobs die across racks\"", "Hal Helper on fabric, 2009-03-02", "> Try raising the timeout")
                .containsPattern("\nhttps://kb.example.org/lore/s/[0-9a-f]{12}\n");
        assertThat(reply.lines()).allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(72));
    }

    @Test
    void aMarkdownCitationKeepsMailAsText() {
        assertThat(home.run("show", Story.QUESTION.id(), "--markdown", "--lines", "3")
                        .text())
                .contains("> ```\n> [n12:4711] Got completion", "IBV_WC_RETRY", "?lines=3)");
    }

    @Test
    void exportHasEachMailWhole() {
        JsonNode fix = home.run("export").jsonLines().stream()
                .filter(mail -> mail.get("answer").asBoolean())
                .findFirst()
                .orElseThrow();
        assertThat(fix.get("message_id").asText()).isEqualTo(Story.FIX.id());
        assertThat(fix.get("parent_id").asText()).isEqualTo(Story.QUESTION.id());
        assertThat(fix.get("date").asText()).isEqualTo("2009-03-02T10:00:00Z");
        assertThat(fix.get("thread_status").asText()).isEqualTo("solved");
        assertThat(fix.get("body").asText().strip()).isEqualTo(Story.FIX.body());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "search hostile",
                "search hostile --json",
                "show hostile@example.org",
                "show hostile@example.org --cite",
                "export"
            })
    void controlCharactersNeverReachTheTerminal(String command) {
        assertThat(home.run(command.split(" ", -1)).text())
                .contains("owned")
                .doesNotContain("\u001b", "\u0007", "\u009b", "\u202e");
    }

    @ParameterizedTest
    @CsvSource({
        "frobnicate,2,frobnicate",
        "ingest,2,PATH",
        "search --limit 500,2,limit",
        "search --status closed,2,solved",
        "search --distor SLES,2,--distor",
        "serve --port 70000,2,--port",
        "ingest . --list ../up,2,list name",
        "ingest no-such-file,1,no-such-file",
        "match no-such-file,1,no-such-file",
        "match src,1,src is a folder",
        "show nobody@example.org,1,nobody@example.org"
    })
    void aMistakeGetsItsStatusAndALineThatNamesIt(String command, int status, String named) {
        Run run = home.run(command.split(" ", -1));
        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(named).doesNotContain("\tat ");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aPathThatCannotBeLookedUpIsNamed(@TempDir Path folder) throws IOException {
        Path below = Files.createFile(folder.resolve("file")).resolve("below");
        Run run = new TestHome(folder).run("ingest", below.toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(below + ": not readable");
    }

    @Test
    void helpAndCompletionKnowTheCommands() {
        assertThat(home.run("--help").text()).contains("serve", "ingest", "sync", "match", "accept", "reindex");
        assertThat(home.run("completion").text()).contains("complete -F", "--distro");
    }

    @Test
    void colourIsForTerminalsOnly() {
        StringWriter out = new StringWriter();
        Terminal screen = new Terminal(
                InputStream.nullInputStream(), new PrintWriter(out), new PrintWriter(new StringWriter()), true, false);
        Main.run(screen, Map.of(), "search", "racks", "--home", home.root().toString());
        assertThat(out.toString()).contains("\u001b[");
        assertThat(home.run("search", "racks").text()).doesNotContain("\u001b");
    }
}
