package org.fabriclore.sync;

import java.util.List;

/**
 * What the sync of one archive did.
 *
 * @param found whether there is an archive at the address
 * @param stored how many files are new in the corpus, or have grown
 * @param failures what could not be fetched, and why; the next sync tries again
 */
public record SyncReport(boolean found, int requests, int stored, List<String> failures) {

    public SyncReport {
        failures = List.copyOf(failures);
    }
}
