package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;
import org.jspecify.annotations.Nullable;

/** One mail with its headers: as it was sent, or as pipermail's text volumes keep it. */
final class RawMail {

    private static final Instant EARLIEST = Instant.parse("1981-01-01T00:00:00Z");
    private static final Instant LATEST = Instant.parse("2100-01-01T00:00:00Z");
    private static final Duration WORST_CLOCK = Duration.ofDays(365);

    /** Tools that write mailboxes often make a separator's time up. */
    private static final Duration WORST_SEPARATOR = WORST_CLOCK.multipliedBy(10);

    private RawMail() {}

    static Copy parse(byte[] record, Separator separator, FileEntry entry) throws IOException {
        byte[] bytes = trimStart(record);
        Headers headers = new Headers(bytes);
        if (headers.has("x-imap") && headers.get("subject").contains("FOLDER INTERNAL DATA")) {
            throw new IOException("a mail server's own record");
        }
        boolean pipermail =
                headers.areOfPipermail() && (!headers.get("from").contains("@") || separator.isLikePipermails());
        boolean escaped = separator.isPresent() && !pipermail;
        MimePart top = MimePart.parse(escaped ? unescape(bytes, headers.bodyStart()) : bytes, headers);
        Content content = MimeText.of(top);
        if (pipermail) {
            content = StrayMime.decode(Bodies.unescapeFromLines(content.text()));
        } else if (top.lacksItsParts()) {
            content = StrayMime.decode(content.text());
        } else if (HyperKittyExport.wrote(top)) {
            content = HyperKittyExport.restore(content);
        }
        String charset = top.headerCharset();
        String subject = Headers.unfold(EncodedWords.decode(headers.get("subject", charset)));
        String id = MessageIds.own(headers.get("message-id"));
        Mail mail = Mails.of(
                id,
                MessageIds.ancestors(headers.get("references"), headers.get("in-reply-to")),
                subject,
                Authors.of(headers, charset),
                dateOf(headers, separator),
                AttachmentStubs.cut(content, entry.url()));
        return new Copy(
                mail,
                pipermail ? Fidelity.ARCHIVE_TEXT : Fidelity.RAW,
                ListNames.of(headers, subject),
                ListNames.pageOf(headers, id));
    }

    /** The sender's date; where that is missing or absurd, the time of arrival. */
    private static @Nullable Instant dateOf(Headers headers, Separator separator) {
        Instant sent = plausible(headers.get("date"));
        String trace = headers.get("received");
        Instant received = plausible(trace.substring(trace.lastIndexOf(';') + 1));
        Instant arrival = received == null ? plausible(separator.time()) : received;
        Duration slack = received == null ? WORST_SEPARATOR : WORST_CLOCK;
        return sent == null || (arrival != null && sent.isAfter(arrival.plus(slack))) ? arrival : sent;
    }

    private static @Nullable Instant plausible(String text) {
        Instant date = Dates.parse(text);
        return date != null && date.isAfter(EARLIEST) && date.isBefore(LATEST) ? date : null;
    }

    private static byte[] trimStart(byte[] record) {
        int at = 0;
        while (at < record.length && Character.isWhitespace(record[at])) {
            at++;
        }
        return at == 0 ? record : Arrays.copyOfRange(record, at, record.length);
    }

    /** Takes one mark off each line of marks and {@code From }, before any transfer encoding is undone. */
    private static byte[] unescape(byte[] bytes, int bodyStart) {
        String text = new String(bytes, ISO_8859_1);
        StringBuilder plain = new StringBuilder();
        int copied = 0;
        for (int at = text.indexOf(">From ", bodyStart); at > 0; at = text.indexOf(">From ", at + 1)) {
            int first = at;
            while (first > 1 && text.charAt(first - 1) == '>') {
                first--;
            }
            if (text.charAt(first - 1) == '\n') {
                plain.append(text, copied, at);
                copied = at + 1;
            }
        }
        return copied == 0
                ? bytes
                : plain.append(text, copied, text.length()).toString().getBytes(ISO_8859_1);
    }
}
