package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.hypermailPage;
import static org.fabriclore.archive.Fixtures.linksTo;
import static org.fabriclore.archive.Fixtures.mhonarcPage;
import static org.fabriclore.sync.LoopbackSite.body;

import java.io.IOException;
import java.util.stream.IntStream;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.mail.Copy;
import org.junit.jupiter.api.Test;

class LinkedPagesSourceTest extends SyncRig {

    @Test
    void readsOneIndexAMonthOfHypermailAndLaterOnlyTheLatest() throws IOException {
        site.put("", linksTo("2009/03/date.php", "2009/03/index.php", "2009/04/index.php", "2009/04/author.php"));
        site.put("2009/03/index.php", linksTo("date.php", "0001.php", site.url() + "2009/04/0002.php#start"));
        site.put("2009/04/index.php", linksTo("subject.php", "0002.php", "../../index.php"));
        site.put("2009/03/0001.php", hypermailPage(1, "../../att-0001/0001.html"));
        site.put("2009/04/0002.php", hypermailPage(2));

        assertThat(sync().failures()).isEmpty();
        assertThat(found().copies())
                .extracting(Copy::url)
                .containsExactly(site.url() + "2009/03/0001.php", site.url() + "2009/04/0002.php");
        assertThat(site.takeNames()).hasSize(5);

        site.put("2009/04/index.php", linksTo("0002.php", "0003.php"));
        site.put("2009/04/0003.php", hypermailPage(3));
        sync();
        assertThat(site.takeNames()).containsExactly("", "2009/04/index.php", "2009/04/0003.php");
    }

    @Test
    void readsMhonarcBeyondWhatItsIndexesList() throws IOException {
        site.put("maillist.html", linksTo("threads.html", "msg00004.html", "mail2.html"));
        site.put("mail2.html", linksTo("msg00003.html", "maillist.html"));
        IntStream.rangeClosed(1, 4)
                .forEach(n -> site.put("msg0000" + n + ".html", mhonarcPage(n, "msg0000" + (n - 1) + ".html")));

        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3, 4);
        assertThat(notices).singleElement().asString().contains("msg00000.html is linked, but");
        site.takeHits();

        sync(site.url() + "maillist.html", false);
        assertThat(site.takeNames()).containsExactly("maillist.html", "mail2.html");
    }

    @Test
    void aPageThatOnlyAnotherLinksToIsTriedAgain() throws IOException {
        site.put("", linksTo("msg00002.html"));
        site.put("msg00002.html", mhonarcPage(2, "msg00001.html"));
        site.put("msg00001.html", mhonarcPage(1));
        site.script("msg00001.html", body(mhonarcPage(1).replaceFirst("(?s)INIT.*", "")));

        assertThat(sync().failures()).containsExactly(site.url() + "msg00001.html: cut off before its end");
        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2);
    }

    @Test
    void followsNoLinkThatLeavesTheArchive() throws IOException {
        try (LoopbackSite other = new LoopbackSite()) {
            site.put(
                    "",
                    linksTo(
                            "0001.html",
                            other.url() + "0002.html",
                            "../private/0003.html",
                            "%2e%2e/0004.html",
                            "2009/..%2f..%2f0005.html",
                            "/ib-other/0006.html",
                            "0007.html?delete=1",
                            "mailto:0008.html"));
            site.put("0001.html", hypermailPage(1));

            assertThat(sync().failures()).isEmpty();
            assertThat(site.takeNames()).containsExactly("", "0001.html");
            assertThat(other.takeHits()).isEmpty();
        }
    }

    @Test
    void anArchiveWithoutMailIsAFailureAndIsNotRemembered() throws IOException {
        site.put("", linksTo("0001.html"));

        assertThat(sync().failures()).containsExactly(site.url() + ": no mail was found there");
        assertThat(KnownLists.remembered(corpus)).isEmpty();
    }

    @Test
    void givesUpOnASiteThatRefusesPageAfterPage() throws IOException {
        String[] pages =
                IntStream.range(10, 30).mapToObj(n -> "00" + n + ".html").toArray(String[]::new);
        site.put("", linksTo(pages));
        for (String page : pages) {
            site.put(page, "<html>Are you a robot?</html>");
        }

        assertThat(sync().failures()).hasSize(6).last().asString().contains("gave up after 5 failures");
        assertThat(corpus.files()).isEmpty();
    }
}
