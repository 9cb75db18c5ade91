package org.fabriclore.extract.patches;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One posting of a patch.
 *
 * @param summary the part of its message that says what it does
 * @param tag what stood in brackets before the title
 * @param mends whether it is a fix, and no feature or clean-up
 * @param backport whether it is a copy of a commit, for a stable kernel
 * @param names the {@link Clue}s by which other mail and its other versions know it
 * @param cites the clues to the reports that it fixes
 * @param reporters the names in its {@code Reported-by} trailers, in lower case
 * @param changes hashes of some of the lines that it changes
 * @param errors the ids of the errors in its message
 */
record Patch(
        MailExcerpt summary,
        String title,
        String tag,
        Instant date,
        int version,
        boolean mends,
        boolean backport,
        @Nullable Applied applied,
        List<Clue> names,
        List<Clue> cites,
        List<String> reporters,
        List<Integer> changes,
        List<String> errors) {

    /** The posting that stands for all: an original before a backport, an applied one, and then the latest. */
    static final Comparator<Patch> BEST_FIRST = Comparator.comparing(Patch::backport)
            .thenComparing(patch -> patch.applied() == null)
            .thenComparing(Patch::date, Comparator.reverseOrder())
            .thenComparing(Patch::version, Comparator.reverseOrder())
            .thenComparing(Patch::mailKey);

    private static final Duration BETWEEN_VERSIONS = Duration.ofDays(180);

    String mailKey() {
        return summary.mailKey();
    }

    Patch with(@Nullable Applied taken) {
        return new Patch(
                summary, title, tag, date, version, mends, backport, taken, names, cites, reporters, changes, errors);
    }

    /** Whether both post one patch. A title alone does not tell, since many are as plain as "Fix a leak". */
    boolean isVersionOf(Patch other) {
        if (mailKey().equals(other.mailKey()) || shares(Clue.Kind.DIFF, other)) {
            return true;
        }
        return shares(Clue.Kind.TITLE, other)
                && (!Collections.disjoint(changes, other.changes) || supersedes(other) || other.supersedes(this));
    }

    /** Whether the same author sent this soon after the other, with a higher version. */
    boolean supersedes(Patch other) {
        return version > other.version
                && summary.author().equals(other.summary.author())
                && !date.isBefore(other.date)
                && date.isBefore(other.date.plus(BETWEEN_VERSIONS));
    }

    private boolean shares(Clue.Kind kind, Patch other) {
        return names.stream().anyMatch(name -> name.kind() == kind && other.names.contains(name));
    }
}
