package org.fabriclore.thread;

import java.time.Instant;
import java.util.ArrayList;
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

    private static final Comparator<Envelope> BEST_FIRST = Comparator.comparing(
                    (Envelope copy) -> copy.opening().words().isEmpty())
            .thenComparing(Envelope::fidelity)
            .thenComparing(copy -> copy.date() == null ? Instant.MAX : copy.date())
            .thenComparingLong(Envelope::checksum);

    /** Sorts the copies that carry one Message-ID into the different mails among them, oldest first. */
    static List<Identity> among(List<Envelope> sameId) {
        String id = sameId.get(0).messageId();
        if (sameId.size() == 1) {
            return List.of(new Identity(id, sameId));
        }
        List<Identity> mails = new ArrayList<>();
        for (Envelope copy : sameId.stream().sorted(BEST_FIRST).toList()) {
            mails.stream()
                    .filter(mail -> sameMail(mail.best(), copy))
                    .findFirst()
                    .ifPresentOrElse(
                            mail -> mail.copies.add(copy),
                            () -> mails.add(new Identity(id, new ArrayList<>(List.of(copy)))));
        }
        mails.sort(BY_DATE);
        List<Identity> keyed = new ArrayList<>();
        for (Identity mail : mails) {
            String mark =
                    mail.date() + mail.best().topic() + mail.best().opening().words();
            keyed.add(new Identity(keyed.isEmpty() ? id : id + "~" + Digests.hex(mark, 8), List.copyOf(mail.copies)));
        }
        return keyed;
    }

    private static boolean sameMail(Envelope a, Envelope b) {
        boolean sameTime = a.date() == null || b.date() == null || a.date().equals(b.date());
        boolean sameTopic = a.topic().equals(b.topic());
        double overlap = a.opening().overlap(b.opening());
        if (a.fidelity() != b.fidelity()) {
            // Formats disagree on time zones, on quote marks and on what HTML mail says.
            return (sameTime && sameTopic) || ((sameTime || sameTopic) && overlap >= 0.6);
        }
        return sameTime ? overlap >= (sameTopic ? 0.6 : 0.9) : sameTopic && overlap >= 0.9;
    }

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
