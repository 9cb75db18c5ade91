package org.fabriclore.archive;

import java.text.Normalizer;
import java.time.Instant;
import java.util.List;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Digests;
import org.fabriclore.mail.Mail;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/** The last step of every reader, so that a mail comes out the same whatever held it. */
final class Mails {

    private static final int LONGEST_SUBJECT = 2000;

    private Mails() {}

    /** An empty id is derived from the rest. */
    static Mail of(
            String id,
            List<String> references,
            String subject,
            Author author,
            @Nullable Instant date,
            Content content) {
        String body = Bodies.trim(content.text());
        String title = subject.substring(0, Math.min(subject.length(), LONGEST_SUBJECT));
        String messageId = id.isEmpty() ? derivedId(title, author, date, body) : id;
        List<String> ancestors =
                references.stream().filter(other -> !other.equals(messageId)).toList();
        return new Mail(messageId, ancestors, title, Authors.withoutRelay(author), date, body, content.attachments());
    }

    /** Spacing and line ends do not count. Permalinks are made of the result, so the recipe never changes. */
    private static String derivedId(String subject, Author author, @Nullable Instant date, String body) {
        StringBuilder essence =
                new StringBuilder(Subject.parse(subject).key() + "\n" + author.name() + "\n" + date + "\n");
        body.codePoints().filter(c -> !Character.isWhitespace(c)).forEach(essence::appendCodePoint);
        return Digests.hex(Normalizer.normalize(essence, Normalizer.Form.NFC), 24) + Mail.MADE_UP_DOMAIN;
    }
}
