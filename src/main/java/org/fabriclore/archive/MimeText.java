package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.fabriclore.mail.Attachment;

/** Sorts the parts of a mail into its text and its attachments. */
final class MimeText {

    private static final Pattern SIGNATURE = Pattern.compile("application/(?:x-)?(?:pgp|pkcs7)-signature");
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?:image|audio|video)/.*|.*(?:pdf|postscript|rtf|vcard|calendar|pgp-keys|ms-tnef)");
    private static final int SNIFFED = 4096;

    private final List<String> texts = new ArrayList<>();
    private final List<Attachment> attachments = new ArrayList<>();

    private MimeText() {}

    static Content of(MimePart mail) throws IOException {
        MimeText found = new MimeText();
        found.add(mail);
        return Limits.checked(new Content(
                found.texts.size() == 1 ? found.texts.get(0) : String.join("\n\n", found.texts), found.attachments));
    }

    private void add(MimePart part) throws IOException {
        if (part.children().isEmpty()) {
            addLeaf(part);
        } else if (part.type().equals("multipart/alternative")) {
            addBestOf(part.children());
        } else {
            if (part.isMessage()) {
                texts.add(forwardedHeaders(part.children().get(0).headers()));
            }
            for (MimePart child : part.children()) {
                add(child);
            }
        }
    }

    /** Plain text where it says anything; files from any of the alternatives. */
    private void addBestOf(List<MimePart> alternatives) throws IOException {
        String best = "";
        for (MimePart alternative : alternatives.stream()
                .sorted(Comparator.comparing(part -> !part.type().equals("text/plain")))
                .toList()) {
            if (best.isBlank() || !alternative.type().equals("text/html")) {
                Content content = of(alternative);
                best = best.isBlank() ? content.text() : best;
                attachments.addAll(content.attachments());
            }
        }
        texts.add(best);
    }

    private void addLeaf(MimePart part) throws IOException {
        String type = part.type();
        if (SIGNATURE.matcher(type).matches()) {
            return;
        }
        String name = part.fileName();
        boolean prose = part.lacksItsParts()
                || type.equals("application/pgp")
                || (type.startsWith("text/") && !NOT_TEXT.matcher(type).matches());
        if (prose && (part.isAttached() ? name.isEmpty() && texts.isEmpty() : name.isEmpty() || texts.isEmpty())) {
            texts.add(Bodies.trim(textOf(part, part.content())));
            return;
        }
        byte[] content = NOT_TEXT.matcher(type).matches() ? new byte[0] : part.content();
        boolean readable = content.length > 0
                && (prose || isText(new String(content, 0, Math.min(content.length, SNIFFED), ISO_8859_1)));
        attachments.add(new Attachment(
                name.isEmpty() ? type : name, null, readable ? Bodies.trim(textOf(part, content)) : null));
    }

    /** Logs often travel as application/octet-stream. */
    static boolean isText(String head) {
        long controls = head.chars()
                .filter(c -> c < ' ' && "\t\n\r\f\b\033".indexOf(c) < 0)
                .count();
        return controls * 200 <= head.length();
    }

    private static String textOf(MimePart part, byte[] content) throws IOException {
        String label = part.parameter("charset");
        String text = Bodies.unixLines(Charsets.decode(content, label.isEmpty() ? null : label));
        if (part.type().equals("text/html")) {
            Limits.checkHtml(text);
            return Html.text(text, Html.Spacing.COLLAPSED);
        }
        return part.parameter("format").equalsIgnoreCase("flowed")
                ? Bodies.reflow(text, part.parameter("delsp").equalsIgnoreCase("yes"))
                : text;
    }

    private static String forwardedHeaders(Headers headers) {
        StringBuilder lines = new StringBuilder("---------- Forwarded message ----------");
        for (String name : List.of("From", "Date", "Subject")) {
            String value = EncodedWords.decode(headers.get(name.toLowerCase(Locale.ROOT)));
            lines.append(value.isEmpty() ? "" : "\n" + name + ": " + Headers.unfold(value));
        }
        return lines.toString();
    }
}
