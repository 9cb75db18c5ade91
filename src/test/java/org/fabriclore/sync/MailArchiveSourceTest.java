package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.linksTo;
import static org.fabriclore.archive.Fixtures.mhonarcPage;

import java.io.IOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MailArchiveSourceTest extends SyncRig {

    private static final String LIST = "/ib@lists.example.org/";

    @Test
    void countsDownFromTheNewestPageAndPassesGaps() throws IOException {
        site.put(LIST, linksTo("msg00002.html"));
        site.put(LIST + "maillist.html", linksTo("msg00003.html"));
        IntStream.of(0, 2, 3, 4).forEach(n -> site.put(LIST + "msg0000" + n + ".html", mhonarcPage(n)));

        assertThat(sync(site.root() + LIST, false).failures()).isEmpty();
        assertThat(mails()).containsExactly(0, 2, 3);
        assertThat(notices).singleElement().asString().contains("no page for 1 of");
        site.takeHits();

        site.put(LIST + "maillist.html", linksTo("msg00004.html"));
        sync(site.root() + LIST, false);
        assertThat(site.takeNames()).containsExactly(LIST, LIST + "maillist.html", LIST + "msg00004.html");
    }
}
