package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;

/** A target for Jazzer: whatever a page says, it leads a sync only to plain names below the archive's address. */
public final class LinkFuzzer {

    private static final ArchiveAddress SITE = ArchiveAddress.at("https://lists.example.org/ib/");

    private LinkFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        Path page = Files.write(Files.createTempFile("fabriclore-test", ".html"), bytes);
        try {
            PageLinks links = PageLinks.of(page, "2009-March/thread.html", SITE);
            for (String name : links.labels().keySet()) {
                URI address = SITE.addressOf(name);
                assertThat(address.normalize().toString())
                        .startsWith(SITE.base().toString());
                assertThat(name.split("/", -1)).doesNotContain("..");
            }
            assertThat(links.indexes())
                    .containsAll(Periods.closed(links.indexes(), Instant.EPOCH.plusSeconds(1L << 31)));
        } finally {
            Files.delete(page);
        }
    }
}
