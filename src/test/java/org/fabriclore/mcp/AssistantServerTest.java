package org.fabriclore.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fabriclore.cli.Main;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.query.Request;
import org.fabriclore.testing.Clusters;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssistantServerTest {
    private static final String GREETING = line(Map.of(
                    "id",
                    0,
                    "method",
                    "initialize",
                    "params",
                    Map.of(
                            "protocolVersion",
                            "2025-06-18",
                            "capabilities",
                            Map.of(),
                            "clientInfo",
                            Map.of("name", "test", "version", "1")),
                    "jsonrpc",
                    "2.0"))
            + line(Map.of("jsonrpc", "2.0", "method", "notifications/initialized"));

    private TestHome home;

    @BeforeEach
    void fill(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("clusters.mbox", Clusters.ALL);
    }

    @Test
    void offersThreeToolsThatOnlyRead() {
        JsonNode tools = replies(line(Map.of("jsonrpc", "2.0", "id", 1, "method", "tools/list")))
                .get(0)
                .at("/result/tools");
        assertThat(Run.each(tools, "name")).containsExactly("search", "match", "thread");
        assertThat(tools.findValuesAsText("readOnlyHint")).containsExactly("true", "true", "true");
    }

    @Test
    void matchesAndSearchesWithFilters() {
        List<JsonNode> replies = replies(call("match", Map.of("text", Clusters.PASTE))
                + call("search", Map.of("query", "jobs", "hca", List.of("cx6"), "unstated", true)));
        assertThat(text(replies.get(0)))
                .contains(
                        "Check: The limit on locked memory",
                        "/m/rocky@example.org (same error, solved",
                        "LimitMEMLOCK");
        assertThat(text(replies.get(1)))
                .contains("/m/ubuntu@example.org", "/m/silent@example.org")
                .doesNotContain("rocky");
    }

    @Test
    void noLineOfMailPassesForTheServersOwn() throws IOException {
        home.ingest(
                Letter.ask("odd", "Marker in a subject", "Marker one\u2028Marker two\u000bMarker three\nMarker four")
                        .by("Marker Author"));
        for (JsonNode reply :
                replies(call("thread", Map.of("id", "odd@example.org")) + call("search", Map.of("query", "marker")))) {
            assertThat(text(reply)).startsWith(ToolReplies.CAUTION);
            assertThat(text(reply).split("\\R"))
                    .filteredOn(line -> line.contains("Marker"))
                    .isNotEmpty()
                    .allMatch(line -> line.startsWith("> "));
        }
    }

    @Test
    void aLongThreadComesInParts() throws IOException {
        Letter first = Letter.ask("long", "A long talk", "Many words about the fabric.\n".repeat(200));
        home.ingest(
                first,
                first.reply("b", "Bo", "More words about the switch.\n".repeat(200)),
                first.reply("c", "Cy", "Other words about the cable.\n".repeat(200)),
                first.reply("d", "Di", "The last word."));
        List<JsonNode> replies = replies(call("thread", Map.of("id", "long@example.org"))
                + call("thread", Map.of("id", "long@example.org", "offset", 3)));
        assertThat(text(replies.get(0))).contains("more characters", "offset 3").doesNotContain("The last word");
        assertThat(text(replies.get(1))).contains("Mail 4 of 4", "The last word");
    }

    @Test
    void aWrongRequestIsRefusedAndTheNextIsAnswered() {
        List<JsonNode> replies = replies("not json\n"
                + call("thread", Map.of("id", "nothing@example.org"))
                + call("search", Map.of("query", "jobs", "status", "happy"))
                + call("match", Map.of())
                + call("search", Map.of("query", "srun")));
        assertThat(replies.get(0).at("/error/code").asInt()).isEqualTo(-32700);
        assertThat(replies.subList(1, 5))
                .map(reply -> reply.at("/result/isError").asBoolean())
                .containsExactly(true, true, true, false);
        assertThat(text(replies.get(2))).contains("status must be one of");
    }

    @Test
    void aPasteOfAnySizeIsRefusedUnderItsId() {
        JsonNode reply =
                replies(call("match", Map.of("text", "a".repeat(21_000_000)))).get(0);
        assertThat(reply.path("id").asInt()).isEqualTo(1);
        assertThat(text(reply)).isEqualTo(Request.PASTE_TOO_LARGE);
    }

    @Test
    void mailThatIsHiddenDuringASessionIsGoneFromEveryTool() {
        String calls = call("thread", Map.of("id", "rocky@example.org"))
                + call("match", Map.of("text", Clusters.PASTE))
                + call("search", Map.of("query", "daemon-reload"));
        InputStream hiding = new ByteArrayInputStream(new byte[0]) {
            @Override
            public synchronized int read(byte[] into, int from, int length) {
                home.run("hide", Clusters.FIX.id()).text();
                return -1;
            }
        };
        StringWriter out = new StringWriter();
        InputStream in =
                new SequenceInputStream(new SequenceInputStream(bytes(GREETING + calls), hiding), bytes(calls));
        Main.run(
                new Terminal(in, new PrintWriter(out), new PrintWriter(new StringWriter()), false, false),
                home.environment(),
                "mcp");

        assertThat(out.toString().lines().skip(1).map(reply -> reply.contains("systemctl")))
                .containsExactly(true, true, true, false, false, false);
    }

    private List<JsonNode> replies(String requests) {
        List<JsonNode> all = home.piping(GREETING + requests, "mcp").jsonLines();
        return all.subList(1, all.size());
    }

    private static String call(String tool, Map<String, Object> arguments) {
        return line(Map.of(
                "jsonrpc",
                "2.0",
                "id",
                1,
                "method",
                "tools/call",
                "params",
                Map.of("name", tool, "arguments", arguments)));
    }

    private static String text(JsonNode reply) {
        return reply.at("/result/content/0/text").asText();
    }

    private static String line(Map<String, Object> message) {
        return new ObjectMapper().valueToTree(message) + "\n";
    }

    private static InputStream bytes(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }
}
