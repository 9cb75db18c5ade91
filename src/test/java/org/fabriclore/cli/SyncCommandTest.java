package org.fabriclore.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.sync.LoopbackSite.status;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.fabriclore.archive.Fixtures;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.sync.LoopbackSite;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every sync here names its lists: without names, it would ask the real sites of the catalogue. */
class SyncCommandTest {

    private LoopbackSite site;
    private TestHome home;

    @BeforeEach
    void publish(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        site = new LoopbackSite();
        site.putVolume("2009-March", 1, 2);
        site.putVolume("2009-May", 3);
    }

    @AfterEach
    void close() {
        site.close();
    }

    private static String[] syncing(LoopbackSite from, String list) {
        return new String[] {"sync", "--url", from.url(), "--list", list, "--delay", "0"};
    }

    @Test
    void fetchesAndIndexesAnArchiveAndKnowsItByNameAfterwards() {
        assertThat(home.run(syncing(site, "ib")).text()).contains("4 files new or changed, in 6 requests", "3 added");
        assertThat(home.run("export").jsonLines())
                .map(mail -> mail.get("source_url").asText())
                .contains(site.url() + "2009-May/000003.html");

        site.putVolume("2009-May", 3, 4);
        assertThat(home.run("sync", "ib", "--delay", "0").text()).contains("1 added, 3 already known");
        assertThat(home.found("port")).containsExactlyInAnyOrder("1", "2", "3", "4");
    }

    @Test
    void oneFailingListDoesNotStopTheOthersAndTheStatusSaysSo() throws IOException {
        try (LoopbackSite broken = new LoopbackSite()) {
            broken.putVolume("2009-March", 7);
            home.run(syncing(broken, "broken")).text();
            home.run(syncing(site, "ib")).text();
            broken.script("", status(410));
            site.putVolume("2009-June", 4);

            Run run = home.run("sync", "broken", "ib", "--delay", "0");
            assertThat(run.status()).isOne();
            assertThat(run.err())
                    .contains(
                            broken.url() + ": HTTP 410",
                            "To do: Check that the address",
                            "Came: 1 new mail",
                            "Not complete: broken.");
            assertThat(home.found("port")).contains("4", "7");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                ",'lists':[null]",
                ",'lists':[{'urls':[],'aliases':[]}]",
                ",'lists':[{'name':'../ib','urls':[],'aliases':[]}]",
                ",'lists':[{'name':'ib','urls':['example.org/ib'],'aliases':[]}]"
            })
    void aSlipInTheRememberedListsIsNamed(String lists) throws IOException {
        Path file = KnownLists.fileOf(Home.open(home.root()).corpus());
        Files.writeString(file, "{'format':1%s}".formatted(lists).replace('\'', '"'));
        Run run = home.run("sync", "--show");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(file + " is damaged").hasLineCount(1);
    }

    @Test
    void showsTheCatalogueWithTheOwnersAddressInPlaceOfItsOwn() {
        assertThat(home.run("sync", "--show")
                        .text()
                        .lines()
                        .map(line -> line.split("\t", -1)[0])
                        .distinct())
                .containsExactly("openib-general", "mvapich-discuss", "ompi-users", "ompi-devel", "linux-rdma");
        home.run(syncing(site, "openib-general")).text();
        assertThat(home.run("sync", "--show", "ofa-general").text()).isEqualTo("openib-general\t" + site.url() + "\n");
    }

    @ParameterizedTest
    @CsvSource({
        "nameless, Choose from openib-general",
        "--list ib, both --url and --list",
        "--url ftp://example.org/ --list ib, no http or https address",
        "--url http://example.org/ --list ../ib, no list name",
        "--path lists, go with --url",
        "--url http://example.org/ --list ib --path ../up, no folder of a repository",
        "--delay -1, --delay takes"
    })
    void wrongUsageNamesTheCause(String args, String cause) {
        Run run = home.run(("sync --show " + args).split(" ", -1));
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(cause);
    }

    @Test
    void aMailCanBeHiddenWhileADownloadWaits() {
        home.run(syncing(site, "ib")).text();
        CompletableFuture<Run> hide = new CompletableFuture<>();
        site.script("2009-May/thread.html", exchange -> {
            hide.complete(home.run("hide", "1@example.org"));
            status(304).handle(exchange);
        });

        home.run("sync", "ib", "--delay", "0").text();
        hide.join().text();
        assertThat(home.found("port")).containsExactlyInAnyOrder("2", "3");
    }

    @Test
    void aKillInTheMiddleOfADownloadLosesNothing(@TempDir Path elsewhere) throws Exception {
        CountDownLatch halfSent = new CountDownLatch(1);
        CompletableFuture<Boolean> killed = new CompletableFuture<>();
        site.script("2009-May.txt.gz", exchange -> {
            exchange.sendResponseHeaders(200, 5000);
            exchange.getResponseBody().write(Fixtures.gzip(Fixtures.volume(9)));
            exchange.getResponseBody().flush();
            halfSent.countDown();
            killed.join();
        });
        try (ChildProcess unused =
                new ChildProcess(home, "unset http_proxy HTTP_PROXY all_proxy ALL_PROXY", syncing(site, "ib"))) {
            assertThat(halfSent.await(2, TimeUnit.MINUTES)).isTrue();
        } finally {
            killed.complete(true);
        }
        site.takeNames();
        home.run("sync", "ib", "--delay", "0").text();
        assertThat(site.takeNames()).noneMatch(name -> name.contains("March"));

        TestHome clean = new TestHome(elsewhere);
        clean.run(syncing(site, "ib")).text();
        assertThat(home.state()).isEqualTo(clean.state());
    }
}
