package org.fabriclore.thread;

import java.time.Instant;
import java.util.List;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What threading needs to know of one copy of a mail.
 *
 * @param topic the subject's {@linkplain Subject#key key}
 * @param reply whether subject or text show that it answers another mail
 * @param checksum of the whole copy; it breaks ties the same way in every run
 */
public record Envelope(
        String messageId,
        List<String> references,
        String list,
        String topic,
        boolean reply,
        @Nullable Instant date,
        Fidelity fidelity,
        Opening opening,
        long checksum) {

    public static Envelope of(Copy copy, String list, long checksum) {
        Mail mail = copy.mail();
        Subject subject = Subject.parse(mail.subject());
        // Archives strip "Re:", so there the quoting has to tell.
        boolean reply = subject.reply() || (copy.fidelity() != Fidelity.RAW && quotes(mail.body()));
        return new Envelope(
                mail.messageId(),
                mail.references(),
                list,
                subject.key(),
                reply,
                mail.date(),
                copy.fidelity(),
                Opening.of(mail.body()),
                checksum);
    }

    private static boolean quotes(String body) {
        return body.startsWith(">")
                || body.contains("\n>")
                || body.contains("wrote:")
                || body.contains("Original Message");
    }

    /** A reply that does not say to what: only its subject can place it. */
    boolean orphan() {
        return references.isEmpty() && reply && date != null && !topic.isEmpty();
    }

    String listAndTopic() {
        return list + "\n" + topic;
    }
}
