package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.threadIndex;
import static org.fabriclore.archive.Fixtures.volume;
import static org.fabriclore.sync.LoopbackSite.announcing;
import static org.fabriclore.sync.LoopbackSite.body;
import static org.fabriclore.sync.LoopbackSite.status;

import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.time.Duration;
import org.fabriclore.corpus.KnownLists;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MannersTest extends SyncRig {

    private static final String TEXT = "2009-March.txt.gz";

    @BeforeEach
    void publish() {
        site.putVolume("2009-March", 1, 2);
    }

    @Test
    void namesItselfAndWaitsBetweenRequests() throws IOException {
        sync();

        assertThat(site.takeHits())
                .allMatch(hit -> hit.headers().getFirst("User-Agent").startsWith("fabriclore/"));
        assertThat(waits).containsExactly(0L, 500L, 500L, 500L);
    }

    @Test
    void obeysTheCrawlDelay() throws IOException {
        site.put("/robots.txt", "User-agent: *\nCrawl-delay: 7\n");

        sync();
        assertThat(waits).containsExactly(0L, 7000L, 7000L, 7000L);
    }

    @Test
    void staysOutWhereRobotsTxtSaysSoOrCannotBeRead() throws IOException {
        site.put("/robots.txt", "User-agent: fabriclore\nDisallow: /ib/\n");
        assertThat(sync().failures()).containsExactly(site.url() + ": robots.txt forbids it");

        site.script("/robots.txt", status(500), status(500), status(500), status(500));
        assertThat(sync().failures()).containsExactly(site.root() + "/robots.txt: HTTP 500");
        assertThat(site.takeNames()).isEmpty();
    }

    @Test
    void backsOffAndHonoursRetryAfter() throws IOException {
        site.script("", status(502), status(500), status(503));
        site.script(
                TEXT, status(429, "Retry-After", "30"), status(503, "Retry-After", "Fri, 01 Jan 2010 00:01:30 GMT"));

        assertThat(sync().failures()).isEmpty();
        assertThat(waits).filteredOn(wait -> wait > 500).containsExactly(1000L, 2000L, 4000L, 30_000L, 90_000L);
    }

    @Test
    void leavesWhenToldToComeBackMuchLater() throws IOException {
        site.script(TEXT, status(429, "Retry-After", "86400"));

        assertThat(sync().failures()).singleElement().asString().contains("HTTP 429", "1440 minutes");
    }

    @Test
    void asksByDateWhereTheServerGaveOne() throws IOException {
        String date = "Mon, 02 Mar 2009 09:15:00 GMT";
        site.script(TEXT, with("Last-Modified", date, gzip(volume(1, 2))));
        sync();
        site.takeHits();

        sync();
        assertThat(site.takeHits())
                .map(hit -> hit.headers().getFirst("If-Modified-Since"))
                .endsWith(date);
    }

    @Test
    void fetchesACutOffTextAgain() throws IOException {
        site.script(TEXT, announcing(5000, volume(1)));

        assertThat(sync().failures()).isEmpty();
        assertThat(notices).singleElement().asString().contains("cut off");
        assertThat(corpus.files()).hasSize(2);
    }

    @Test
    void timesOutOnAServerThatNeverAnswers() throws IOException {
        timeout = Duration.ofMillis(50);
        try (ServerSocket silent = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            SyncReport report = sync("http://127.0.0.1:" + silent.getLocalPort() + "/ib/", false);

            assertThat(report.failures()).singleElement().asString().endsWith("timed out");
        }
    }

    @Test
    void undoesTheServersOwnCompression() throws IOException {
        site.script("2009-March/thread.html", with("Content-Encoding", "gzip", gzip(threadIndex(1, 2))));
        site.script(TEXT, with("Content-Encoding", "gzip", gzip(gzip(volume(1, 2)))));

        assertThat(sync().failures()).isEmpty();
        assertThat(found().copies()).hasSize(2).allMatch(copy -> copy.url() != null);
    }

    @Test
    void saysWhereAnArchiveHasMovedAndDoesNotGoThere() throws IOException {
        try (LoopbackSite other = new LoopbackSite()) {
            site.script("/robots.txt", status(301, "Location", other.root() + "/robots.txt"));
            site.script("", status(301, "Location", other.url()));

            assertThat(sync().failures()).singleElement().asString().contains("redirects to " + other.url());
            assertThat(other.takeHits()).isEmpty();
            assertThat(KnownLists.remembered(corpus)).isEmpty();
        }
    }

    @Test
    void followsARedirectWithinTheArchive() throws IOException {
        site.put("packed/" + TEXT, gzip(volume(1, 2, 3)));
        site.script(TEXT, status(302, "Location", "packed/" + TEXT));

        sync();
        assertThat(mails()).containsExactly(1, 2, 3);
    }

    @Test
    void goesThroughTheProxyWithItsPasswordUnlessExempt() throws IOException {
        try (LoopbackSite proxy = new LoopbackSite()) {
            proxy.putVolume("2009-March", 7);
            proxy.script("/robots.txt", status(407, "Proxy-Authenticate", "Basic realm=\"site\""));
            environment.put("HTTP_PROXY", proxy.root().replace("//", "//ann:p%40ss@"));

            sync();
            assertThat(mails()).containsExactly(7);
            assertThat(site.takeHits()).isEmpty();
            assertThat(proxy.takeHits().get(1).headers().getFirst("Proxy-Authorization"))
                    .isEqualTo("Basic YW5uOnBAc3M=");

            environment.put("no_proxy", ".example.org, 127.0.0.1");
            sync();
            assertThat(proxy.takeHits()).isEmpty();
        }
    }

    @Test
    void doesNotShowThePasswordOfAMalformedProxy() throws IOException {
        environment.put("http_proxy", "http://ann:secret word@");

        assertThat(sync().failures())
                .singleElement()
                .asString()
                .contains("proxy")
                .doesNotContain("secret");
    }

    @ParameterizedTest
    @CsvSource({
        "https://Lists.example.org/pipermail/ib, https://lists.example.org/pipermail/ib/",
        "https://example.org/ib/index.html#start, https://example.org/ib/",
        "http://example.org/ib/maillist.html, http://example.org/ib/maillist.html",
        "http://example.org, http://example.org/"
    })
    void keepsAnAddressInOneSpelling(String typed, String kept) {
        assertThat(Sync.normalize(typed)).isEqualTo(kept);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "example.org/ib", "file:///ib/", "http://a b/", "http://ann:pw@example.org/"})
    void refusesWhatIsNoPublicWebAddress(String typed) {
        assertThatIllegalArgumentException().isThrownBy(() -> Sync.normalize(typed));
    }

    private static HttpHandler with(String header, String value, byte[] content) {
        return exchange -> {
            exchange.getResponseHeaders().add(header, value);
            body(content).handle(exchange);
        };
    }
}
