package org.fabriclore.mail;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mail as one archive holds it. Several copies can be the same mail.
 *
 * @param list the list that the copy itself names, by List-Id or subject tag
 * @param url its page in the original archive
 * @param position null unless the archive shows its own threads
 * @param revision 0 for mail; for a text that can be edited, such as an issue, higher with each edit
 */
public record Copy(
        Mail mail,
        Fidelity fidelity,
        @Nullable String list,
        @Nullable String url,
        @Nullable Position position,
        long revision) {

    public Copy(Mail mail, Fidelity fidelity, @Nullable String list, @Nullable String url) {
        this(mail, fidelity, list, url, null, 0);
    }

    /** How much of the original an archive format keeps, best first. The best copy is the one shown. */
    public enum Fidelity {
        RAW,
        ARCHIVE_TEXT,
        PAGE,
        FRAGMENT
    }

    /**
     * A mail's place in a thread, in the archive's own names, such as those of its pages. They hold within one list.
     *
     * @param ancestors oldest first
     */
    public record Position(String name, List<String> ancestors) {

        public Position {
            ancestors = List.copyOf(ancestors);
        }
    }
}
