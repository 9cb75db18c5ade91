package org.fabriclore.thread;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Copy.Position;
import org.fabriclore.mail.Mail;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What threading needs to know of one copy of a mail.
 *
 * @param topic the subject's {@linkplain Subject#key key}
 * @param reply whether subject or text show that it answers another mail
 * @param checksum of the whole copy; it breaks ties the same way in every run
 * @param position see {@link Copy}
 * @param revision see {@link Copy}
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
        long checksum,
        @Nullable Position position,
        long revision) {

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public Envelope(
            String messageId,
            List<String> references,
            String list,
            String topic,
            boolean reply,
            @Nullable Instant date,
            Fidelity fidelity,
            Opening opening,
            long checksum) {
        this(messageId, references, list, topic, reply, date, fidelity, opening, checksum, null, 0);
    }

    public static Envelope of(Copy copy, String list, long checksum) {
        Mail mail = copy.mail();
        Subject subject = Subject.parse(mail.subject());
        // Archives strip "Re:", so the quoting has to tell, unless the archive shows the thread.
        boolean reply =
                subject.reply() || (copy.fidelity() != Fidelity.RAW && copy.position() == null && quotes(mail.body()));
        return new Envelope(
                mail.messageId(),
                mail.references(),
                list,
                subject.key(),
                reply,
                mail.date(),
                copy.fidelity(),
                Opening.of(mail.body()),
                checksum,
                copy.position(),
                copy.revision());
    }

    /**
     * Whether two copies with different ids are one text, because one of them came without an id. Such a copy's id is
     * made of its text, so a list's footer gives it another.
     */
    public boolean isTwinOf(Envelope other) {
        return (Mail.isMadeUp(messageId) || Mail.isMadeUp(other.messageId))
                && Objects.equals(date, other.date)
                && topic.equals(other.topic)
                && opening.overlap(other.opening) >= Opening.ALIKE;
    }

    private static boolean quotes(String body) {
        return body.startsWith(">")
                || body.contains("\n>")
                || body.contains("wrote:")
                || body.contains("Original Message");
    }

    /** A reply that does not say to what: only its subject can place it. */
    boolean orphan() {
        return references.isEmpty() && positionsAbove().isEmpty() && reply && date != null && !topic.isEmpty();
    }

    /** Its archive's name for it, made unique across lists. */
    Optional<String> ownPosition() {
        return Optional.ofNullable(position).map(own -> inList(own.name()));
    }

    /** Its archive's names for its ancestors, oldest first. */
    List<String> positionsAbove() {
        return position == null
                ? List.of()
                : position.ancestors().stream().map(this::inList).toList();
    }

    /** No Message-ID has a line end, so the result is never taken for one. */
    private String inList(String name) {
        return list + "\n" + name;
    }

    String listAndTopic() {
        return list + "\n" + topic;
    }
}
