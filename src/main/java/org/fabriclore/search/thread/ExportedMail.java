package org.fabriclore.search.thread;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.Takedown;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Mail;
import org.fabriclore.search.snapshot.Snapshot;
import org.fabriclore.thread.ThreadedMail;
import org.jspecify.annotations.Nullable;

/** One line of an export: a whole mail with nothing obscured, and what became of its thread. */
public record ExportedMail(
        String messageId,
        List<String> lists,
        String subject,
        String author,
        @Nullable Instant date,
        @Nullable String parentId,
        String threadId,
        String body,
        List<Attachment> attachments,
        @Nullable String sourceUrl,
        Status threadStatus,
        boolean answer) {

    public interface Sink {
        void accept(ExportedMail mail) throws IOException;
    }

    /** Hands over every mail that is not hidden, thread by thread. The sample is nobody's mail, and is left out. */
    public static void all(Snapshot snapshot, Sink sink) throws IOException {
        MarkState marks = snapshot.markState();
        for (String id : snapshot.generation().recipe().sample()
                ? List.<String>of()
                : snapshot.catalog().threads().ids()) {
            Optional<ThreadCard> card = snapshot.catalog().findings().card(id);
            Optional<String> answer = card.map(ThreadCard::answer).map(ThreadCard.Answer::key);
            for (ThreadedMail threaded :
                    Takedown.shown(snapshot.catalog().threads().load(id), marks).mails()) {
                Mail mail = threaded.mail();
                sink.accept(new ExportedMail(
                        threaded.key(),
                        threaded.lists(),
                        mail.subject(),
                        mail.author().name(),
                        mail.date(),
                        threaded.parentKey(),
                        id,
                        mail.body(),
                        mail.attachments(),
                        threaded.urls().stream().findFirst().orElse(null),
                        card.map(ThreadCard::status).orElse(Status.OPEN),
                        answer.equals(Optional.of(threaded.key()))));
            }
        }
    }
}
