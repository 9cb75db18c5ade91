package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.linksTo;
import static org.fabriclore.archive.Fixtures.volume;
import static org.fabriclore.sync.LoopbackSite.body;
import static org.fabriclore.sync.LoopbackSite.status;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An mbox address, and HyperKitty's export. */
class MailboxSourcesTest extends SyncRig {

    private static final String LIST = "/archives/list/ib@example.org/";
    private static final String FRONT = linksTo("2009/5/", "2009/4/", "2009/3/", "/static/hyperkitty/");

    @ParameterizedTest
    @ValueSource(strings = {"all.mbox.gz", "2009-03", "mbox.cgi?list=ib"})
    void keepsOneCopyOfAMailboxThatGrows(String link) throws IOException {
        String file = link.replaceFirst("\\?.*", "");
        site.put(file, gzip(volume(1)));
        assertThat(sync(site.url() + link, false).failures()).isEmpty();

        site.put(file, gzip(volume(2, 1)));
        sync(site.url() + link, false);
        assertThat(mails()).containsExactly(1, 2);
        assertThat(corpus.files()).hasSize(1);
    }

    @Test
    void asksHyperKittyForEachMonthOnceAndThenOnlyForOpenOnes() throws IOException {
        site.put(LIST, FRONT);
        site.put(LIST + "export/2009-03.mbox.gz", gzip(volume(1)));
        site.put(LIST + "export/2009-04.mbox.gz", gzip(""));
        site.put(LIST + "export/2009-05.mbox.gz", gzip(volume(2, 3)));

        assertThat(sync(site.root() + LIST, false).failures()).isEmpty();
        assertThat(site.takeNames())
                .map(name -> name.replace(LIST, ""))
                .containsExactly(
                        "",
                        "export/2009-03.mbox.gz?end=2009-04-01",
                        "export/2009-04.mbox.gz?start=2009-04-01&end=2009-05-01",
                        "export/2009-05.mbox.gz?start=2009-05-01");

        site.put(LIST + "export/2009-05.mbox.gz", gzip(volume(3, 2)));
        assertThat(sync(site.root() + LIST, false)).isEqualTo(new SyncReport(true, 3, 0, List.of(), 0));
        assertThat(mails()).containsExactly(1, 2, 3);
    }

    @Test
    void followsPipermailToHyperKittyOnAnotherHostAndAsksAgainForACutExport() throws IOException {
        try (LoopbackSite other = new LoopbackSite()) {
            site.always("", status(301, "Location", other.root() + LIST));
            other.put(LIST, linksTo("2009/3/", "/static/hyperkitty/"));
            other.put(LIST + "export/2009-03.mbox.gz", gzip(volume(1, 2)));
            other.script(LIST + "export/2009-03.mbox.gz", body(Arrays.copyOf(gzip(volume(1, 2)), 150)));

            assertThat(sync().failures()).singleElement().asString().contains("cut off");
            assertThat(sync().failures()).isEmpty();
            assertThat(mails()).containsExactly(1, 2);
            assertThat(other.takeHits().get(0).target()).isEqualTo("/robots.txt");
        }
    }

    @Test
    void saysThatAnExportIsTurnedOff() throws IOException {
        site.put(LIST, FRONT);
        site.always(LIST + "export/2009-03.mbox.gz", status(400));

        assertThat(sync(site.root() + LIST, false).failures())
                .singleElement()
                .asString()
                .contains("export is turned off");
    }
}
