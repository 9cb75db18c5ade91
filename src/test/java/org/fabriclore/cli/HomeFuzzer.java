package org.fabriclore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Inventory;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.mcp.AssistantServer;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.search.Library;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.report.TicketReport;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Meanings;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.search.thread.Citation;
import org.fabriclore.sync.SyncPlan;
import org.fabriclore.testing.Clusters;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Seeds;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.thread.KeyGiver;

/**
 * A target for Jazzer: whatever is asked of a home, or written into the files that its owner may edit, gives a result or
 * a refusal that names the cause. The first line of an input says what the rest is.
 */
public final class HomeFuzzer {

    private static final String GREETING = """
            {"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},\
            "clientInfo":{"name":"test","version":"1"}}}
            {"jsonrpc":"2.0","method":"notifications/initialized"}
            """;

    private static Path folder;
    private static Library library;

    private HomeFuzzer() {}

    public static void main(String[] args) throws IOException {
        String call = "mcp\n{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"tools/call\",\"params\":"
                + "{\"name\":\"%s\",\"arguments\":{%s}}}";
        List<String> seeds = new ArrayList<>(List.of(
                "search\n\"retry exceeded\" OR mlx* -srun hca:cx5 from:ada after:2009-03 is:solved distro:\"SLES 11\"",
                "search\nwhy do my jobs die across raks?",
                "filter\nOFED 1.4-rc3",
                "match\n" + Clusters.PASTE,
                "match\n" + Kernel.TRACE,
                "cite\nMessage-ID: <question@example.org>",
                "cite\nhttps://example.org/m/fix%40example.org?lines=1-2",
                "cite\n" + Kernel.CLOSES,
                call.formatted("search", "\"query\":\"jobs\",\"hca\":[\"cx6\"],\"unstated\":true,\"limit\":2"),
                call.formatted("match", "\"text\":\"ibv_create_cq failed: Cannot allocate memory\""),
                call.formatted("thread", "\"id\":\"fix@example.org\",\"offset\":1"),
                """
                marks.jsonl
                {"format":1,"action":"accept","first_line":"1","last_line":"2","message_id":"a"}
                {"format":2,"action":"note_error","at":"2026-03-02T09:15:00Z","error_id":"b","text":"c"}
                {"format":2,"action":"unnote_error","error_id":"b"}
                """,
                "keys.jsonl\n{\"format\":1,\"date\":\"null\",\"fingerprint\":\"1\",\"key\":\"a~1\",\"message_id\":\"a\"}\n",
                "sizes.jsonl\n{\"format\":1,\"bytes\":\"12\",\"file\":\"marks.jsonl\"}\n",
                "remembered-lists.json\n{\"format\":1,\"lists\":[{\"name\":\"a\",\"urls\":[\"b\"],\"aliases\":[]}]}",
                "lists/a/local/origin.json\n{\"format\":1,\"base_url\":\"https://example.org/\",\"list\":\"a\"}",
                "vocabulary\n[shorthand n]\npattern = \\d+\n[setting a]\nnames = a\npattern = a=({n})\nvalue = $1"));
        // Only the entries that bring a new key, which would else crowd out the other seeds.
        Set<String> keys = new HashSet<>();
        for (Rule rule : RuleBook.rules("facts/")) {
            StringBuilder text = new StringBuilder("vocabulary\n[" + rule.kind() + " " + rule.name() + "]\n");
            rule.settings().forEach(each -> text.append(each.key() + " = " + each.value() + "\n"));
            if (keys.addAll(rule.settings().stream().map(Rule.Setting::key).toList())) {
                seeds.add(text.toString());
            }
        }
        Seeds.write(args[0], seeds);
    }

    public static void fuzzerInitialize() throws IOException {
        folder = Files.createTempDirectory("fabriclore-test");
        TestHome home = new TestHome(folder);
        home.ingest(
                "all.mbox",
                Stream.of(Story.ALL, Kernel.ALL).flatMap(List::stream).toList());
        home.ingest("clusters.mbox", Clusters.ALL);
        library = new Library(
                new Snapshots(Home.open(home.root()), new LuceneBackend(), Vocabulary.builtIn(), Meanings.NONE),
                new Permalinks("https://example.org"));
    }

    public static void fuzzerTearDown() throws IOException {
        library.snapshots().close();
        Disk.deleteTree(folder);
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        String[] parts = new String(bytes, UTF_8).split("\n", 2);
        String text = parts[parts.length - 1];
        try {
            switch (parts[0]) {
                case "search" -> {
                    library.suggest(text);
                    library.errors(text, Request.DEFAULT);
                    library.search(text, Request.DEFAULT);
                }
                case "filter" -> library.search("", Request.DEFAULT.with(facetFor(text), List.of(text)));
                case "match" -> TicketReport.of(library.match(text, null, Request.DEFAULT), library);
                case "cite" -> Citation.reply(library.cite(text, null).stream().toList(), Citation.Style.MARKDOWN);
                case "mcp" -> assistant(text);
                case "vocabulary" -> vocabulary(text);
                case "marks.jsonl", "keys.jsonl", "sizes.jsonl", "remembered-lists.json", "lists/a/local/origin.json" ->
                    corpusFile(parts[0], text);
                default -> library.locate(text);
            }
        } catch (BadRequest refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }

    private static Facet facetFor(String value) {
        List<Facet> facets = List.of(Facet.values());
        return facets.get(value.length() % facets.size());
    }

    /** No line keeps the next from being answered. */
    private static void assistant(String lines) throws IOException {
        String ping = "\n{\"jsonrpc\":\"2.0\",\"id\":\"last\",\"method\":\"ping\"}\n";
        StringWriter out = new StringWriter();
        AssistantServer.serve(
                library,
                "1",
                new ByteArrayInputStream((GREETING + lines + ping).getBytes(UTF_8)),
                new PrintWriter(out));
        assertThat(out.toString().lines().map(Run::parse))
                .anyMatch(reply -> reply.path("id").asText().equals("last"));
    }

    /** Entries that were taken can be used, here on their own text. */
    private static void vocabulary(String text) throws IOException {
        Path site = Files.createDirectories(folder.resolve("vocabulary"));
        Files.writeString(site.resolve("site.ini"), text);
        Vocabulary vocabulary;
        try {
            vocabulary = Vocabulary.load(site);
        } catch (IOException refused) {
            assertThat(refused).hasMessageContaining("site.ini, line ");
            return;
        }
        for (Fact fact : vocabulary.find(text)) {
            vocabulary.lineage(fact.kind(), vocabulary.canonical(fact.kind(), fact.value()));
            vocabulary.meansProductLine(fact, 2020);
        }
    }

    private static void corpusFile(String name, String text) throws IOException {
        Corpus corpus = Home.open(folder.resolve("edited")).corpus();
        Path file = corpus.root().resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
        try {
            MarkState.of(corpus.marks().read());
            new KeyGiver(corpus.keptKeys().read(), key -> List.of()).settle();
            new Inventory(corpus).damage();
            if (!KnownLists.remembered(corpus).isEmpty()) {
                SyncPlan.of(corpus).select(List.of());
            }
        } catch (IOException refused) {
            assertThat(refused).hasMessageContaining(name);
        } finally {
            Files.delete(file);
        }
    }
}
