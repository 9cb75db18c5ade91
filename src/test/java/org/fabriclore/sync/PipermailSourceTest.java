package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.pipermailPage;
import static org.fabriclore.archive.Fixtures.threadIndex;
import static org.fabriclore.archive.Fixtures.volume;
import static org.fabriclore.sync.LoopbackSite.body;
import static org.fabriclore.sync.LoopbackSite.status;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.fabriclore.archive.Found;
import org.fabriclore.corpus.KnownList;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.mail.Copy;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PipermailSourceTest extends SyncRig {

    private static final String ERROR_PAGE = "<html><body><h1>Busy</h1><a href=\"index.html\">Home</a></body></html>";

    @BeforeEach
    void publish() {
        site.putVolume("2009-March", 1, 2);
        site.putVolume("2009-May", 3);
    }

    @Test
    void linksEveryMailToItsPageInTwoRequestsAVolume() throws IOException {
        assertThat(sync()).isEqualTo(new SyncReport(true, 6, 4, List.of(), 0));

        assertThat(found().copies())
                .extracting(Copy::url)
                .containsExactly(
                        site.url() + "2009-March/000001.html",
                        site.url() + "2009-March/000002.html",
                        site.url() + "2009-May/000003.html");
        assertThat(KnownLists.remembered(corpus)).flatMap(KnownList::urls).containsExactly(site.url());
    }

    @Test
    void asksAgainOnlyForTheLatestVolumeAndDownloadsNothing() throws IOException {
        sync();
        site.takeHits();

        assertThat(sync().stored()).isZero();
        assertThat(site.takeHits())
                .extracting(hit -> hit.target() + " " + hit.status())
                .containsExactly(
                        "/robots.txt 404", "/ib/ 304", "/ib/2009-May/thread.html 304", "/ib/2009-May.txt.gz 304");
    }

    @Test
    void takesNewMonthsAndOldOnesThatGrew() throws IOException {
        sync();
        site.putVolume("2009-March", 1, 2, 4);
        site.putVolume("2009-May", 3, 5);
        site.putVolume("2009-June", 6);

        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3, 4, 5, 6);
        assertThat(corpus.files()).hasSize(6);
    }

    @Test
    void keepsAskingForAMonthThatHasJustEnded() throws IOException {
        today = Instant.parse("2009-04-10T00:00:00Z");
        sync();
        site.put("2009-March.txt.gz", gzip(volume(1, 2, 4)));

        sync();
        assertThat(mails()).contains(4);
    }

    @Test
    void recheckFindsAChangeThatTheIndexDoesNotShow() throws IOException {
        sync();
        site.put("2009-March.txt.gz", gzip(volume(1, 2, 4)));

        sync();
        assertThat(mails()).doesNotContain(4);
        sync(site.url(), true);
        assertThat(mails()).contains(4);
    }

    @Test
    void makesUpForAStalePackedTextWithThePlainOneAndThenWithPages() throws IOException {
        site.put("2009-March/thread.html", threadIndex(1, 2, 4, 5, 6));
        site.put("2009-March.txt", volume(1, 2, 4));
        site.put("2009-March/000005.html", pipermailPage(5));

        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3, 4, 5);
        assertThat(site.takeNames()).filteredOn(name -> name.contains("/0000")).hasSize(2);
        assertThat(notices).singleElement().asString().contains("000006.html is linked, but");
    }

    @Test
    void takesThePagesWhereTheTextIsNotHandedOut() throws IOException {
        site.put("/robots.txt", "User-agent: *\nDisallow: /*.txt\n");
        site.put("2009-March/000001.html", pipermailPage(1));
        site.put("2009-March/000002.html", pipermailPage(2));
        site.put("2009-May/000003.html", pipermailPage(3));

        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3);
        assertThat(site.takeNames()).noneMatch(name -> name.contains(".txt"));
    }

    @Test
    void takesTheTextOfAVolumeThatHasNoIndex() throws IOException {
        site.remove("2009-March/thread.html");

        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3);
        assertThat(notices).singleElement().asString().contains("no page links");
    }

    @Test
    void asksAgainForAnIndexThatWasRefusedOnce() throws IOException {
        site.script("2009-March/thread.html", status(403));

        assertThat(sync().failures()).containsExactly(site.url() + "2009-March/thread.html: HTTP 403");
        assertThat(sync().failures()).isEmpty();
        assertThat(found().copies()).hasSize(3).allMatch(copy -> copy.url() != null);
    }

    @Test
    void asksAgainForAnIndexThatASettledVolumeLacks() throws IOException {
        sync();
        Files.delete(corpus.files().stream()
                .filter(file -> file.name().equals("2009-March/thread.html"))
                .findFirst()
                .orElseThrow()
                .path());

        sync();
        assertThat(found().copies()).hasSize(3).allMatch(copy -> copy.url() != null);
    }

    @Test
    void anErrorPageOrHalfAFileNeverReplacesAGoodOne() throws IOException {
        sync();
        Found before = found();
        byte[] grown = gzip(volume(3, 4));
        String index = threadIndex(3, 4);

        site.script("2009-May.txt.gz", body(ERROR_PAGE), body(Arrays.copyOf(grown, grown.length - 12)));
        site.script("2009-May/thread.html", body(ERROR_PAGE), body(index.substring(0, index.length() / 2)));
        assertThat(sync().failures()).singleElement().asString().contains("2009-May.txt.gz", "error page");
        assertThat(sync().failures()).singleElement().asString().contains("cut off");
        site.script("", body(ERROR_PAGE));
        assertThat(sync().failures()).singleElement().asString().contains("no index");

        assertThat(found()).isEqualTo(before);
        assertThat(sync().failures()).isEmpty();
    }

    @Test
    void aVolumeThatFailedDoesNotStopTheRestAndComesNextTime() throws IOException {
        site.script("2009-March.txt.gz", status(500), status(500), status(500), status(500));

        assertThat(sync().failures()).containsExactly(site.url() + "2009-March.txt.gz: HTTP 500");
        assertThat(mails()).containsExactly(3);
        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3);
    }

    @Test
    void keepsTheMailOfAVolumeThatWasRebuiltWithoutIt() throws IOException {
        sync();
        site.putVolume("2009-May", 4);

        sync();
        assertThat(mails()).containsExactly(1, 2, 3, 4);
    }
}
