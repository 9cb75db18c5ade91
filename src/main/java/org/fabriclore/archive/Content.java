package org.fabriclore.archive;

import java.util.List;
import org.fabriclore.mail.Attachment;

/** A mail's text and its attachments. */
record Content(String text, List<Attachment> attachments) {

    Content(String text) {
        this(text, List.of());
    }
}
