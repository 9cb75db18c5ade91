package org.fabriclore.search.thread;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.extract.Basis;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.search.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * One thread as it is shown. Line 0 of a mail is its subject.
 *
 * @param accepted whether the owner picked the answer
 * @param answer where it is a patch, its mail may be in another thread
 * @param evidence the sentence in which the asker confirms the fix, or a maintainer takes the patch
 * @param mails the one that starts the thread, then the others by date
 * @param facts what people in the thread run, each where it is first said
 * @param linksTo other threads that mail here points at
 * @param linkedFrom other threads whose mail points here
 * @param basis why it is solved; null unless it is
 * @param fixes the patches that fix it, in any thread; of a thread of patches, those that are fixes
 * @param fixedReports the reports that its patches fix
 */
public record ThreadView(
        String threadId,
        String subject,
        String title,
        String url,
        Status status,
        ThreadKind kind,
        boolean accepted,
        @Nullable Instant date,
        List<String> lists,
        @Nullable Quote answer,
        @Nullable Quote evidence,
        List<MailView> mails,
        List<PlacedFact> facts,
        List<PlacedSetup> setups,
        List<PlacedError> errors,
        List<Link> linksTo,
        List<Link> linkedFrom,
        List<Result> related,
        @Nullable Basis basis,
        List<FixView> fixes,
        List<Link> fixedReports,
        List<OwnerNote> notes) {

    /**
     * For a thread with no patches and no notes.
     *
     * @deprecated Use the canonical constructor.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public ThreadView(
            String threadId,
            String subject,
            String title,
            String url,
            Status status,
            ThreadKind kind,
            boolean accepted,
            @Nullable Instant date,
            List<String> lists,
            @Nullable Quote answer,
            @Nullable Quote evidence,
            List<MailView> mails,
            List<PlacedFact> facts,
            List<PlacedSetup> setups,
            List<PlacedError> errors,
            List<Link> linksTo,
            List<Link> linkedFrom,
            List<Result> related) {
        this(
                threadId,
                subject,
                title,
                url,
                status,
                kind,
                accepted,
                date,
                lists,
                answer,
                evidence,
                mails,
                facts,
                setups,
                errors,
                linksTo,
                linkedFrom,
                related,
                null,
                List.of(),
                List.of(),
                List.of());
    }

    /** Some sentences of one mail. */
    public record Quote(String messageId, String author, String text, int firstLine, int lastLine, String url) {}

    public record PlacedFact(
            FactKind kind, String value, Map<String, String> details, String messageId, int line, String url) {}

    public record PlacedSetup(List<PlacedFact> facts, Outcome outcome, String messageId, int line, String url) {}

    /** An error in one mail; {@code text} is the line as printed, unwrapped. */
    public record PlacedError(
            String id,
            String title,
            String text,
            boolean fallout,
            String messageId,
            int firstLine,
            int lastLine,
            String url) {}

    /** Between a mail of this thread and the mail that {@code other} names. */
    public record Link(String messageId, Result other) {}

    public Optional<MailView> mail(String messageId) {
        return mails.stream().filter(mail -> mail.messageId().equals(messageId)).findFirst();
    }
}
