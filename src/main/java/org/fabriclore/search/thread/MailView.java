package org.fabriclore.search.thread;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.mail.Mail;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.text.Block;
import org.fabriclore.text.Zone;
import org.fabriclore.thread.ThreadedMail;
import org.jspecify.annotations.Nullable;

/**
 * One mail as it is shown, with addresses obscured.
 *
 * @param depth how many ancestors it has in the thread
 * @param sourceUrls its pages in the original archives
 * @param body with its text attachments below it; line numbers count in this text, from 1
 * @param blocks the body's zones
 * @param answer whether it is the one mail to link
 */
public record MailView(
        String messageId,
        String shortId,
        String url,
        String shortUrl,
        @Nullable String parentId,
        int depth,
        String subject,
        String author,
        @Nullable Instant date,
        List<String> lists,
        List<String> sourceUrls,
        List<AttachedFile> attachments,
        String body,
        List<Block> blocks,
        boolean byAsker,
        boolean answer) {

    private static final int MOST_OPENING_LINES = 8;

    /** A file that came with the mail, and where the original archive keeps it. */
    public record AttachedFile(String name, @Nullable String url) {}

    static MailView of(MailStudy study, int depth, boolean answer, Permalinks links) {
        ThreadedMail threaded = study.threaded();
        Mail mail = threaded.mail();
        return new MailView(
                threaded.key(),
                threaded.shortId(),
                links.mail(threaded.key()),
                links.shortMail(threaded.key()),
                threaded.parentKey(),
                depth,
                Addresses.obscure(mail.subject()),
                Addresses.obscure(mail.author().name()),
                mail.date(),
                threaded.lists(),
                threaded.urls(),
                mail.attachments().stream()
                        .map(file -> new AttachedFile(file.name(), file.url()))
                        .toList(),
                Addresses.obscure(study.body().text()),
                study.body().blocks(),
                study.byAsker(),
                answer);
    }

    /** Its first own paragraph that is more than a greeting. */
    public String opening() {
        return blocks.stream()
                .filter(block -> block.zone() == Zone.PROSE || block.zone() == Zone.LOG)
                .flatMap(block ->
                        Stream.of(body.substring(block.start(), block.end()).split("\n\\s*\n", -1)))
                .map(String::strip)
                .filter(paragraph -> paragraph.length() > 30)
                .findFirst()
                .map(new Lines(1, MOST_OPENING_LINES)::of)
                .orElse("");
    }
}
