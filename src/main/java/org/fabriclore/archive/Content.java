package org.fabriclore.archive;

import java.util.List;
import org.fabriclore.mail.Attachment;

/** What a mail says, and what came with it. */
record Content(String text, List<Attachment> attachments) {

    Content(String text) {
        this(text, List.of());
    }
}
