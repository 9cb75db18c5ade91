package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.hypermailPage;
import static org.fabriclore.archive.Fixtures.linksTo;
import static org.fabriclore.archive.Fixtures.mhonarcPage;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.fabriclore.archive.Fixtures;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.KnownList;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The built-in lists, with each host turned into a server on loopback. */
class CatalogueTest {

    private static final String ERROR = "error polling LP CQ with status RETRY EXCEEDED ERROR status number 12";

    private final Map<String, LoopbackSite> hosts = new HashMap<>();

    @AfterEach
    void close() {
        hosts.values().forEach(LoopbackSite::close);
    }

    @Test
    void aPlainSyncSucceedsAndAPastedErrorFindsItsThread(@TempDir Path folder) throws IOException {
        publish(folder);
        TestHome home = new TestHome(folder);
        Corpus corpus = Home.open(home.root()).corpus();
        for (KnownList list : KnownLists.builtIn()) {
            for (String address : list.urls()) {
                KnownLists.remember(
                        corpus,
                        list.name(),
                        Pattern.compile("https://([^/]+)")
                                .matcher(address)
                                .replaceAll(host -> hosts.get(host.group(1)).root()));
            }
        }
        assertThat(home.run("sync", "--show").text().lines())
                .allMatch(line -> line.matches("\\S+\thttp://127\\.0\\.0\\.1:.*"));

        Run sync = home.run("sync", "--delay", "0");
        assertThat(sync.text()).contains("The archive holds 6 mails");
        assertThat(sync.err()).contains("Summary:").doesNotContain("Failed");
        assertThat(Run.each(home.piping(ERROR, "match", "--json").json().get("results"), "message_id"))
                .containsExactly("3@example.org");
        assertThat(home.run("export").text())
                .contains(hosts.get("www.open-mpi.org").root() + "/community/lists/users/2009/03/0003.php");
        assertThat(hosts.get("www.open-mpi.org").takeHits()).isEmpty();
        assertThat(hosts.get("lore.kernel.org").takeHits()).isEmpty();

        assertThat(home.run("sync", "linux-rdma", "--delay", "0").text()).contains("1 added");
    }

    private void publish(Path folder) throws IOException {
        pipermail(host("lists.openfabrics.org", ""), "/pipermail/general/", 1);
        pipermail(host("lists.osu.edu", ""), "/pipermail/mvapich-discuss/", 2);
        host("www.open-mpi.org", "/community/lists/");
        new GitFixture(folder.resolve("www"))
                .commit(
                        "pages",
                        Map.of(
                                "community/lists/users/2009/03/0003.php",
                                        hypermailPage(3).replace("Port 3 stays in INIT.", ERROR),
                                "community/lists/devel/2009/03/0004.php", hypermailPage(4)))
                .serve(host("github.com", "/"), "/open-mpi/ompi-www");
        LoopbackSite mailArchive = host("www.mail-archive.com", "");
        Map.of("/users@lists.open-mpi.org/", 5, "/devel@lists.open-mpi.org/", 6).forEach((list, mail) -> {
            mailArchive.put(list, linksTo("msg00000.html"));
            mailArchive.put(list + "msg00000.html", mhonarcPage(mail));
        });
        new GitFixture(folder.resolve("epoch")).deliver(7).serve(host("lore.kernel.org", "/"), "/linux-rdma/0");
    }

    private LoopbackSite host(String name, String disallowed) throws IOException {
        LoopbackSite site = new LoopbackSite();
        site.put("/robots.txt", "User-agent: *\nDisallow: " + disallowed + "\n");
        hosts.put(name, site);
        return site;
    }

    private static void pipermail(LoopbackSite site, String list, int mail) {
        site.put(list, linksTo("2009-March.txt.gz"));
        site.put(list + "2009-March.txt.gz", gzip(Fixtures.volume(mail)));
        site.put(list + "2009-March/thread.html", Fixtures.threadIndex(mail));
    }
}
