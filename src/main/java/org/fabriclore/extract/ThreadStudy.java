package org.fabriclore.extract;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.fabriclore.extract.answers.Excerpt;
import org.fabriclore.extract.answers.Verdict;
import org.fabriclore.mail.Mail;
import org.jspecify.annotations.Nullable;

/**
 * What was found in one thread.
 *
 * @param mails never empty; the first starts the thread
 * @param accepted whether the owner, and not the machine, picked the answer
 */
public record ThreadStudy(String id, List<MailStudy> mails, Verdict verdict, boolean accepted) {

    public Mail first() {
        return mails.get(0).threaded().mail();
    }

    /** The first date in the thread, where any mail gives one. */
    public @Nullable Instant started() {
        return mails.stream()
                .map(mail -> mail.threaded().mail().date())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    public List<String> lists() {
        return mails.stream()
                .flatMap(mail -> mail.threaded().lists().stream())
                .distinct()
                .sorted()
                .toList();
    }

    public String textOf(Excerpt excerpt) {
        return mails.get(excerpt.post()).body().text().substring(excerpt.start(), excerpt.end());
    }
}
