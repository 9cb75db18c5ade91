package org.fabriclore.mail;

import org.jspecify.annotations.Nullable;

/**
 * A mail as one archive holds it. Several copies can be the same mail.
 *
 * @param list the list that the copy itself names, by List-Id or subject tag
 * @param url its page in the original archive
 */
public record Copy(
        Mail mail,
        Fidelity fidelity,
        @Nullable String list,
        @Nullable String url) {

    /** How much of the original an archive format keeps, best first. The best copy is the one shown. */
    public enum Fidelity {
        RAW,
        ARCHIVE_TEXT,
        PAGE,
        FRAGMENT
    }
}
