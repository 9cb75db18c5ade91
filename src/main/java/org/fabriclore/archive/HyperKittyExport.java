package org.fabriclore.archive;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.mail.Attachment;

/** Undoes what HyperKitty does to a mail when it builds an mbox from its database. */
final class HyperKittyExport {

    private static final Set<String> FIELDS =
            Set.of("from", "to", "subject", "date", "message-id", "in-reply-to", "mime-version", "content-type");
    private static final Pattern PYTHON_BOUNDARY = Pattern.compile("={15}\\d+==");

    /** It writes every {@code word@word} so, shell prompts included. */
    private static final Pattern OBSCURED_AT = Pattern.compile("(?U)\\(a\\)(?<=[\\w.+-]\\(a\\))(?=\\w)");

    private static final String HTML_ALTERNATIVE = "attachment.html";

    private HyperKittyExport() {}

    /** The export has no mark of its own, but no mail that went through a mail server has so few fields. */
    static boolean wrote(MimePart mail) {
        return mail.headers().hasOnly(FIELDS)
                && mail.type().equals("multipart/mixed")
                && PYTHON_BOUNDARY.matcher(mail.parameter("boundary")).matches();
    }

    /** The mail's HTML form would repeat its text, so it counts only where there is no other. */
    static Content restore(Content content) {
        String text = OBSCURED_AT.matcher(content.text()).replaceAll("@");
        for (Attachment file : content.attachments()) {
            if (text.isBlank() && file.name().equals(HTML_ALTERNATIVE) && file.text() != null) {
                text = file.text();
            }
        }
        List<Attachment> others = content.attachments().stream()
                .filter(file -> !file.name().equals(HTML_ALTERNATIVE))
                .toList();
        return new Content(text, others);
    }
}
