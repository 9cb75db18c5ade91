package org.fabriclore.sync;

import java.util.List;

/**
 * What the sync of one archive did.
 *
 * @param found whether there is an archive at the address
 * @param stored how many files are new in the corpus, or have grown
 * @param failures what could not be fetched, and why; the next sync tries again
 * @param removed how many mails left the corpus because their public-inbox has removed them
 */
public record SyncReport(boolean found, int requests, int stored, List<String> failures, int removed) {

    public SyncReport {
        failures = List.copyOf(failures);
    }

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public SyncReport(boolean found, int requests, int stored, List<String> failures) {
        this(found, requests, stored, failures, 0);
    }

    /** What the user can do about the failures, as sentences. None where nothing failed. */
    public List<String> remedies() {
        return failures.stream()
                .map(NextStep::of)
                .distinct()
                .sorted()
                .map(NextStep::advice)
                .toList();
    }
}
