package org.fabriclore;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.fabriclore.catalog.Vectors;
import org.fabriclore.corpus.Home;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Reports;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.fabriclore.thread.Identity;
import org.fabriclore.web.view.SearchState;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Every way out of a home shows some of these mails, and none of them once they are hidden. */
@Timeout(300)
class HiddenMailTest {
    /** In the text, subject, author or id of a hidden mail, or in a note on a thread that is hidden whole. */
    private static final Pattern SECRET = Pattern.compile("(?i)zanzibarite|quetzalfs|veiled|xylophone");

    private static final String ERROR = "quetzalfs: ERROR: cannot open the journal of volume 3";
    private static final Letter ALONE = Letter.ask(
                    "veiled-1", "Server overheats and powers down (veiled)", """
            The fans are loud, the temperature climbs to 95 degrees and the machine shuts down.

            %s""".formatted(ERROR))
            .by("Vera Veiled")
            .on("2013-01-01");
    private static final Letter ANSWER = Story.QUESTION.reply(
            "veiled-2", "Vera Veiled", "Try raising the timeout, and log in with the password zanzibarite to do so.");
    private static final Letter QUOTING = ANSWER.reply("quoting", "Ada Asker", """
            > Try raising the timeout, and log in with the
            > password zanzibarite to do so.

            Thanks, that fixed it.""");

    private TestHome home;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        home = new TestHome(folder, true);
        home.ingest("all.mbox", List.of(Story.QUESTION, ANSWER, QUOTING, Story.OTHER, ALONE));
    }

    @Test
    void noWayOutShowsHiddenMail() throws IOException {
        home.run("accept", ANSWER.id()).text();
        home.run("note", ALONE.id(), "It was the xylophone in the rack.").text();
        try (TestServer server = new TestServer(home, null)) {
            Map<String, Supplier<String>> ways = waysOut(server.client);
            assertThat(ways)
                    .allSatisfy((name, way) -> assertThat(way.get()).as(name).containsPattern(SECRET));
            assertThat(threadsWithVectors()).contains(Identity.shortId(ALONE.id()));

            home.run("hide", ALONE.id()).text();
            home.run("hide", "--quotes", ANSWER.id()).text();

            assertThat(ways)
                    .allSatisfy((name, way) -> assertThat(way.get()).as(name).doesNotContainPattern(SECRET));
            assertThat(threadsWithVectors()).isNotEmpty().doesNotContain(Identity.shortId(ALONE.id()));
        }
    }

    @Test
    void theOwnerIsOfferedToBlankQuotesAndCanTakeThatBack() {
        String before = home.state();
        assertThat(home.run("hide", ANSWER.id()).err()).contains("1 mail", "hide --quotes");
        assertThat(home.run("show", QUOTING.id(), "--whole").text()).contains("> password zanzibarite");

        assertThat(home.run("hide", "--quotes", ANSWER.id()).err()).isEmpty();
        assertThat(home.run("show", QUOTING.id(), "--whole").text()).contains("> [hidden]", "Thanks, that fixed it.");

        home.run("hide", "--undo", ANSWER.id()).text();
        assertThat(home.state()).isEqualTo(before);
    }

    private Map<String, Supplier<String>> waysOut(Client client) {
        String error =
                client.json("/api/v1/errors?q=journal").at("/errors/0/id").asText();
        String question = Story.QUESTION.id();
        Map<String, Supplier<String>> ways = new LinkedHashMap<>();
        for (String path : List.of(
                "/?q=password",
                "/?q=rack",
                "/m/" + question,
                "/m/" + ALONE.id(),
                "/mbox/" + question,
                "/cite?id=" + question,
                "/errors",
                "/errors/" + error,
                "/feed.atom",
                "/sitemap-1.xml",
                "/api/v1/search",
                "/api/v1/search?q=zanzibarte",
                "/api/v1/search?q=" + Reports.IN_OTHER_WORDS.replace(' ', '+'),
                "/api/v1/suggest?q=journal",
                "/api/v1/threads/" + Identity.shortId(ALONE.id()),
                "/api/v1/mails/" + QUOTING.id(),
                "/api/v1/cite?id=" + QUOTING.id() + "&lines=1-2",
                "/api/v1/errors",
                "/api/v1/errors/" + error)) {
            ways.put(path, () -> client.get(path).body());
        }
        String paste = "[n3:17] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=1\nand more";
        for (String path : List.of("/api/v1/match", SearchState.PASTE_PATH, SearchState.REPORT_PATH)) {
            ways.put(path, () -> client.send("POST", path, paste).body());
        }
        for (String command : List.of("export", "search", "show --whole " + question, "show --cite " + question)) {
            ways.put(command, () -> home.run(command.split(" ", -1)).text());
        }
        ways.put("match", () -> home.piping(paste, "match").text());
        ways.put("MCP search", () -> tool("search", "query", "overheats"));
        ways.put("MCP match", () -> tool("match", "text", paste.replace('\n', ' ')));
        ways.put("MCP thread", () -> tool("thread", "id", question));
        return ways;
    }

    private String tool(String name, String argument, String value) {
        return home.piping("""
                {"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}
                {"jsonrpc":"2.0","method":"notifications/initialized"}
                {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"%s","arguments":{"%s":"%s"}}}
                """.formatted(name, argument, value), "mcp").text();
    }

    private Set<String> threadsWithVectors() throws IOException {
        try (Vectors vectors = Vectors.open(Home.open(home.root()))) {
            return vectors.revisions().keySet();
        }
    }
}
