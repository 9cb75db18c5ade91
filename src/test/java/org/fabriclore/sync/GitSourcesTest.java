package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.hypermailPage;
import static org.fabriclore.archive.Fixtures.linksTo;
import static org.fabriclore.sync.LoopbackSite.body;
import static org.fabriclore.sync.LoopbackSite.status;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.corpus.KnownList;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.mail.Copy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GitSourcesTest extends SyncRig {

    private static final String PAGES = "https://www.example.org/users/";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void takesOneFolderAndKeepsItsPublicAddresses(boolean filters) throws IOException {
        Map<String, String> files = new HashMap<>(Map.of(
                "lists/users/0001.php", hypermailPage(1),
                "lists/users/index.php", linksTo("0001.php"),
                "lists/users/att-0001/attachment", GitFixture.mail(8),
                "lists/users-old/0009.php", hypermailPage(9)));
        GitFixture www = new GitFixture(folder).commit("pages", files).serve(site, "/www");
        www.filters = filters;
        if (filters) {
            // The server could not answer a wish for a file outside the folder.
            www.lose(hypermailPage(9));
        }
        String address = Sync.normalize(site.root() + "/www", "lists/users", PAGES);

        assertThat(sync(address, false).failures()).isEmpty();
        assertThat(found().copies()).extracting(Copy::url).containsExactly(PAGES + "0001.php");
        assertThat(KnownLists.remembered(corpus)).flatMap(KnownList::urls).containsExactly(address);

        files.put("lists/users/0002.php", hypermailPage(2));
        www.commit("more", files);
        assertThat(sync(address, false).stored()).isOne();
        assertThat(mails()).containsExactly(1, 2);
        assertThat(site.takeHits())
                .allMatch(hit -> hit.target().contains("git-upload-pack"))
                .allMatch(hit -> hit.headers().get("User-Agent").equals(List.of(Manners.USER_AGENT)));
    }

    @Test
    void namesAFolderOrRepositoryThatIsNotThere() throws IOException {
        new GitFixture(folder)
                .commit("pages", Map.of("a/0001.php", hypermailPage(1)))
                .serve(site, "/www");

        assertThat(sync(site.root() + "/www#path=b", false).failures())
                .singleElement()
                .asString()
                .endsWith("has no folder b");
        assertThat(sync(site.root() + "/other.git", false).failures())
                .singleElement()
                .asString()
                .contains("no git repository");
        assertThat(KnownLists.remembered(corpus)).isEmpty();
    }

    @Test
    void followsAnInboxWhosePagesAreForbiddenThroughNewEpochsAndAPurge() throws IOException {
        site.put("/robots.txt", "User-agent: *\nDisallow: /\n");
        GitFixture first = new GitFixture(folder.resolve("0")).deliver(1, 2).serve(site, "0");
        assertThat(sync().failures()).isEmpty();

        first.rewrite().purged(1).deliver(2, 3);
        new GitFixture(folder.resolve("1")).deliver(4).remove(2).serve(site, "1");
        assertThat(sync().removed()).isEqualTo(2);
        assertThat(mails()).containsExactly(3, 4);
        assertThat(sync().stored()).isZero();
        assertThat(site.takeNames()).allMatch(name -> name.contains("git-upload-pack"));
    }

    @Test
    void tellsALoneEpochFromARepositoryOfFiles() throws IOException {
        new GitFixture(folder).deliver(1, 2).serve(site, "/mirror");

        assertThat(sync(site.root() + "/mirror", false).failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2);
    }

    @Test
    void theProxyAndTheRetriesHoldForGit() throws IOException {
        try (LoopbackSite proxy = new LoopbackSite()) {
            new GitFixture(folder).deliver(1).serve(proxy, "/0.git");
            proxy.script("/0.git/git-upload-pack", status(429, "Retry-After", "30"));
            environment.put("http_proxy", proxy.root());

            assertThat(sync(site.root() + "/0.git", false).failures()).isEmpty();
            assertThat(waits).contains(30_000L);
            assertThat(site.takeHits()).isEmpty();
        }
    }

    @Test
    void aBotCheckInTheMiddleOfAFetchIsReportedAsOne() throws IOException {
        new GitFixture(folder).deliver(1).serve(site, "0");
        site.script("0/git-upload-pack", body("<title>Making sure you're not a bot!</title>"));

        assertThat(sync().failures()).singleElement().asString().endsWith("the site answers with a bot check");
        assertThat(sync().failures()).isEmpty();
    }
}
