package org.fabriclore.mail;

import org.jspecify.annotations.Nullable;

/**
 * A file that came with a mail.
 *
 * @param url where the original archive keeps it, if it does
 * @param text its content, where it is text and came with the mail
 */
public record Attachment(
        String name, @Nullable String url, @Nullable String text) {}
