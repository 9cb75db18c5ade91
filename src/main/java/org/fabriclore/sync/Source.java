package org.fabriclore.sync;

import java.io.IOException;

/** One way in which a list's mail is published. {@link Sources} tells which an address has. */
interface Source {

    /** Brings what is new into the corpus. A file that fails is noted in the {@link SyncRun}, and the rest goes on. */
    void fetch() throws IOException, SiteFailure;

    /** Its place in the corpus. */
    Mirror mirror();

    /** Whether a file on that shelf is from this source. Some sources share a shelf. */
    default boolean gave(String name) {
        return true;
    }
}
