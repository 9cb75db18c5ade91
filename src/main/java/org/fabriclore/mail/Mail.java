package org.fabriclore.mail;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One mail as its author sent it.
 *
 * @param messageId without angle brackets; derived from the content where the mail has none
 * @param references the Message-IDs of its ancestors, oldest first; the last is the direct parent
 * @param subject decoded and unfolded, otherwise as sent; empty where the mail has none
 * @param date null where the mail gives none
 * @param body the whole text, quotes included, with {@code \n} line ends
 */
public record Mail(
        String messageId,
        List<String> references,
        String subject,
        Author author,
        @Nullable Instant date,
        String body,
        List<Attachment> attachments) {

    /** Ends the id of a mail that came without one. */
    public static final String MADE_UP_DOMAIN = "@fabriclore.invalid";

    public Mail {
        references = List.copyOf(references);
        attachments = List.copyOf(attachments);
    }

    public static boolean isMadeUp(String messageId) {
        return messageId.endsWith(MADE_UP_DOMAIN);
    }
}
