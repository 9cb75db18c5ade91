package org.fabriclore.search.thread;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.james.mime4j.codec.EncoderUtil;
import org.apache.james.mime4j.util.MimeUtil;

/**
 * A thread in the mboxrd format, for reading and replying in a mail program. It holds what the pages show, so addresses
 * stay obscured, while the Message-IDs make a reply land in the right place.
 */
public final class ThreadMbox {

    private static final String NO_ADDRESS = "obscured@address.invalid";
    private static final DateTimeFormatter ENVELOPE_DATE = DateTimeFormatter.ofPattern(
                    "EEE MMM ppd HH:mm:ss uuuu", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    private static final Pattern LIKE_A_SEPARATOR = Pattern.compile("(?md)^>*+From ");
    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

    private ThreadMbox() {}

    public static String of(ThreadView thread) {
        StringBuilder mbox = new StringBuilder();
        thread.mails().forEach(mail -> append(mail, mbox));
        return mbox.toString();
    }

    private static void append(MailView mail, StringBuilder mbox) {
        Instant date = mail.date();
        mbox.append("From " + NO_ADDRESS + " ")
                .append(ENVELOPE_DATE.format(Objects.requireNonNullElse(date, Instant.EPOCH)))
                .append('\n');
        String name = mail.author().isBlank() ? "" : EncoderUtil.encodeAddressDisplayName(mail.author()) + " ";
        header("From", name + "<" + NO_ADDRESS + ">", mbox);
        header("Subject", EncoderUtil.encodeIfNecessary(mail.subject(), EncoderUtil.Usage.TEXT_TOKEN, 9), mbox);
        if (date != null) {
            header("Date", DateTimeFormatter.RFC_1123_DATE_TIME.format(date.atOffset(ZoneOffset.UTC)), mbox);
        }
        header("Message-ID", "<" + mail.messageId() + ">", mbox);
        if (mail.parentId() != null) {
            header("In-Reply-To", "<" + mail.parentId() + ">", mbox);
        }
        mail.lists().stream().findFirst().ifPresent(list -> header("List-Id", "<" + list + ".localhost>", mbox));
        header("Archived-At", "<" + mail.url() + ">", mbox);
        mbox.append("MIME-Version: 1.0\nContent-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: 8bit\n\n")
                .append(LIKE_A_SEPARATOR.matcher(mail.body()).replaceAll(">$0"))
                .append(mail.body().endsWith("\n") ? "\n" : "\n\n");
    }

    private static void header(String name, String value, StringBuilder mbox) {
        String line = name + ": " + CONTROL.matcher(value).replaceAll(" ");
        mbox.append(name.equals("Subject") ? MimeUtil.fold(line, 0).replace("\r\n", "\n") : line)
                .append('\n');
    }
}
