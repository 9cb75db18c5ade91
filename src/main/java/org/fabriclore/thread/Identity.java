package org.fabriclore.thread;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import org.fabriclore.mail.Digests;
import org.jspecify.annotations.Nullable;

/**
 * One mail with all its copies.
 *
 * @param key its Message-ID; a later mail that reuses an id has a suffix after it
 * @param copies the most faithful first
 */
public record Identity(String key, List<Envelope> copies) {

    static final Comparator<Identity> BY_DATE = Comparator.comparing(
                    (Identity mail) -> mail.date() == null ? Instant.MAX : mail.date())
            .thenComparing(Identity::key)
            .thenComparingLong(mail -> mail.best().checksum());

    /** The name of a mail in its short permalink. */
    public static String shortId(String key) {
        return Digests.hex(key, 12);
    }

    public Envelope best() {
        return copies.get(0);
    }

    @Nullable
    Instant date() {
        for (Envelope copy : copies) {
            if (copy.date() != null) {
                return copy.date();
            }
        }
        return null;
    }

    List<String> references() {
        for (Envelope copy : copies) {
            if (!copy.references().isEmpty()) {
                return copy.references();
            }
        }
        return List.of();
    }
}
