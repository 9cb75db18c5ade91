package org.fabriclore.sync;

import java.io.IOException;
import org.fabriclore.mail.Digests;
import org.jspecify.annotations.Nullable;

/** One mbox file at an address, packed or not. */
final class MboxSource implements Source {

    private final Mirror mirror;
    private @Nullable FetchResult result;

    MboxSource(Mirror mirror) {
        this.mirror = mirror;
    }

    @Override
    public void fetch() throws IOException, SiteFailure {
        mirror.check(mirror.site().front(), download());
    }

    /** Asks once, however often it is called. */
    FetchResult download() throws IOException, SiteFailure {
        if (result == null) {
            mirror.run().listener().progress(0, 1, name());
            result = mirror.fetchMailbox(mirror.site().front(), name());
            mirror.run().listener().progress(1, 1, "");
        }
        return result;
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public boolean gave(String name) {
        return name.equals(name());
    }

    /** A query, which may choose the list or the month, becomes a folder. */
    private String name() {
        String[] parts = mirror.site().front().split("\\?", 2);
        return parts.length == 1 ? parts[0] : "query-" + Digests.hex(parts[1], 8) + "/" + parts[0];
    }
}
