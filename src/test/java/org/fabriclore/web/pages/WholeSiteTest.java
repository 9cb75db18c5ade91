package org.fabriclore.web.pages;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.testing.Hostile;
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

/** Follows every link of a site below a path prefix, and holds each answer to what is promised of all. */
class WholeSiteTest {

    private static final String PUBLIC = "https://kb.example.org/lore";

    private static final Letter HIDDEN_REPLY = Story.FIX.reply(
            "taboo-reply", "Tina Taboo", "I see this too, on RHEL 9.1:\n\ntabood: cannot open the taboo device");
    private static final Letter HIDDEN_START = Letter.ask("taboo-start", "Leaked", "A taboo password.");

    private static final Map<String, HttpResponse<String>> SITE = new LinkedHashMap<>();
    private static TestServer server;
    private static Visitor visitor;

    @BeforeAll
    static void crawl(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest("hostile.mbox", List.of(Hostile.QUESTION, Hostile.FIX, Hostile.THANKS));
        home.ingest(
                HIDDEN_REPLY,
                HIDDEN_REPLY.reply("after", "Ned Next", "Same here."),
                HIDDEN_START,
                HIDDEN_START.reply("warning", "Ned Next", "Please take that down."));
        home.run("hide", HIDDEN_REPLY.id()).text();
        home.run("hide", HIDDEN_START.id()).text();
        server = new TestServer(home, "sesame", URI.create(PUBLIC), new LuceneBackend());
        visitor = new Visitor(server.client);

        SITE.put(
                "paste",
                visitor.post("/lore/search", "wombatd: cannot open " + Hostile.MARKUP + ": Permission denied\nx"));
        Deque<String> pending = new ArrayDeque<>(List.of("/lore/", "/lore/?q=wombat", "/lore/sitemap.xml"));
        while (!pending.isEmpty()) {
            String path = pending.pop();
            if (!SITE.containsKey(path)) {
                SITE.put(path, visitor.request(path));
                // Filters combine without end.
                linksIn(SITE.get(path))
                        .filter(link -> !link.matches("/lore/(errors/\\w+|feed.atom)?\\?.*&.*"))
                        .forEach(pending::add);
            }
        }
    }

    private static Stream<String> linksIn(HttpResponse<String> response) {
        Document page = Jsoup.parse(response.body());
        return Stream.of(
                        page.select("[href]:not([rel*=noreferrer])").eachAttr("href"),
                        page.select("[src]").eachAttr("src"),
                        page.select("loc").eachText(),
                        List.of(Visitor.location(response)))
                .flatMap(List::stream)
                .map(link -> link.replace(PUBLIC, "/lore").replaceFirst("#.*", ""))
                .filter(link -> !link.isEmpty()
                        && (isPage(response) || !response.uri().getPath().contains("/mbox/")));
    }

    private static boolean isPage(HttpResponse<String> response) {
        return response.headers().firstValue("Content-Type").orElse("").startsWith("text/html");
    }

    private static Stream<Document> pages() {
        return SITE.values().stream()
                .filter(WholeSiteTest::isPage)
                .map(response -> Jsoup.parse(response.body(), response.uri().toString()));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void everyLinkStaysBelowThePrefixAndLeadsSomewhere() {
        for (String route : List.of("m/", "s/", "mbox/", "cite", "accept/", "errors/", "setups", "feed", "static/")) {
            assertThat(SITE.keySet()).anyMatch(path -> path.startsWith("/lore/" + route));
        }
        assertThat(SITE.values()).allSatisfy(response -> {
            assertThat(response.uri().getPath()).startsWith("/lore/");
            assertThat(response.statusCode()).as(response.uri().toString()).isIn(200, 302);
            assertThat(response.body()).doesNotContain("127.0.0.1");
        });
        assertThat(pages().flatMap(page -> page.select("[action]").eachAttr("action").stream()))
                .allMatch(action -> action.startsWith("/lore/"));
    }

    @Test
    void aProxyMayAlsoStripThePrefix() {
        assertThat(visitor.request("/errors").body())
                .isEqualTo(SITE.get("/lore/errors").body());
        assertThat(visitor.request("/lore").body()).isEqualTo(SITE.get("/lore/").body());
        assertThat(visitor.request("/loreerrors").statusCode()).isEqualTo(404);
    }

    @Test
    void hostileMailStaysText() {
        assertThat(pages().filter(page -> page.text().contains(Hostile.MARKUP))).hasSizeGreaterThan(10);
        assertThat(pages()).allSatisfy(page -> {
            assertThat(page.select("body script, main img, [onerror], [onmouseover], [style]"))
                    .as(page.location())
                    .isEmpty();
            assertThat(page.select("[href]").eachAttr("href")).allMatch(link -> link.matches("(/|#|https?://).*"));
        });
    }

    @Test
    void everyAnswerForbidsInlineAndForeignContent() {
        assertThat(SITE.values())
                .allSatisfy(response -> assertThat(response.headers()
                                .firstValue("Content-Security-Policy")
                                .orElseThrow())
                        .contains("default-src 'none'", "script-src 'self';", "frame-ancestors 'none'")
                        .doesNotContain("unsafe"));
    }

    @Test
    void hiddenMailIsNowhere() {
        assertThat(SITE.values())
                .allSatisfy(response -> assertThat(response.body()).doesNotContainIgnoringCase("taboo", "RHEL 9.1"));
        for (Letter hidden : List.of(HIDDEN_REPLY, HIDDEN_START)) {
            assertThat(List.of("/m/", "/mbox/", "/accept/", "/cite?id=", "/s/"))
                    .map(route -> route + (route.equals("/s/") ? Identity.shortId(hidden.id()) : hidden.id()))
                    .allMatch(path -> visitor.request(path).statusCode() == 404);
        }
        assertThat(SITE).containsKeys("/lore/m/after@example.org", "/lore/m/warning@example.org");
    }

    @Test
    void addressesStayObscured() {
        assertThat(SITE.get("/lore/m/question@example.org").body()).contains("ada.asker@•••");
        assertThat(SITE.values())
                .allSatisfy(response ->
                        assertThat(response.body()).doesNotContain("cluster.example.org", "hal.helper@example.org"));
    }
}
