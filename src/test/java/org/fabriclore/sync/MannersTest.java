package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;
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
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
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
        assertThat(site.takeNames()).allMatch(name -> name.endsWith("info/refs?service=git-upload-pack"));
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
            site.script("", status(301, "Location", other.url()));

            assertThat(sync().failures()).singleElement().asString().contains("redirects to " + other.url());
            assertThat(other.takeHits()).isEmpty();
            assertThat(KnownLists.remembered(corpus)).isEmpty();
        }
    }

    @Test
    void obeysARobotsTxtThatHasMovedToAnotherHost() throws IOException {
        try (LoopbackSite other = new LoopbackSite()) {
            site.script("/robots.txt", status(301, "Location", other.root() + "/robots.txt"));
            other.put("/robots.txt", "User-agent: *\nDisallow: /ib/\n");

            assertThat(sync().failures()).containsExactly(site.url() + ": robots.txt forbids it");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 403, 503})
    void takesABotCheckForARefusalAndAsksForNothingMore(int status) throws IOException {
        site.always("", exchange -> {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody()
                    .write("<html><title>Making sure you&#39;re not a bot!</title></html>".getBytes(UTF_8));
        });

        SyncReport report = sync();
        assertThat(report.failures()).containsExactly(site.url() + ": the site answers with a bot check");
        assertThat(report.remedies()).singleElement().asString().contains("clone", "fabriclore ingest");
        assertThat(site.takeNames()).containsExactly("");
    }

    @Test
    void stopsReadingAPageAtTheLimit() throws IOException {
        site.always("2009-March/thread.html", exchange -> {
            exchange.sendResponseHeaders(200, 0);
            while (true) {
                exchange.getResponseBody().write(new byte[1 << 20]);
            }
        });

        sync();
        assertThat(notices).singleElement().asString().contains("larger than the limit of 50 MB");
    }

    @Test
    void leavesTheHostsNameToASocksProxy() throws Exception {
        try (ServerSocket proxy = new ServerSocket(0, 10, InetAddress.getLoopbackAddress())) {
            timeout = Duration.ofMillis(500);
            environment.put("all_proxy", "socks5://127.0.0.1:" + proxy.getLocalPort());
            CompletableFuture<String> wish = CompletableFuture.supplyAsync(() -> {
                try (proxy;
                        Socket client = proxy.accept()) {
                    client.getInputStream().readNBytes(client.getInputStream().readNBytes(2)[1]);
                    client.getOutputStream().write(new byte[] {5, 0});
                    return new String(
                            client.getInputStream()
                                    .readNBytes(client.getInputStream().readNBytes(5)[4]),
                            UTF_8);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });

            assertThat(sync(site.url().replace("127.0.0.1", "localhost"), false).failures())
                    .singleElement()
                    .asString()
                    .endsWith("through the proxy");
            assertThat(wish.get(20, TimeUnit.SECONDS)).isEqualTo("localhost");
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
        "http://example.org/ib/all.mbox.gz?from=2009, http://example.org/ib/all.mbox.gz?from=2009",
        "http://example.org/www/#path=/lists/ib/, http://example.org/www#path=lists/ib",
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
