package org.fabriclore.extract;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.corpus.Mark;
import org.fabriclore.extract.answers.Excerpt;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.Verdict;
import org.fabriclore.extract.patches.Applied;
import org.fabriclore.extract.patches.Connections;
import org.fabriclore.extract.patches.Fix;
import org.fabriclore.extract.patches.MailExcerpt;
import org.fabriclore.extract.patches.ThreadClues;
import org.fabriclore.mail.Mail;
import org.jspecify.annotations.Nullable;

/**
 * What was found in one thread.
 *
 * @param mails never empty; the first starts the thread
 * @param verdict what the people in the thread and the owner say; {@link #status} and {@link #answer} add the patches
 * @param accepted whether the owner, and not the machine, picked the answer
 * @param notes the owner's, on the thread and on its errors
 */
public record ThreadStudy(
        String id,
        List<MailStudy> mails,
        Verdict verdict,
        boolean accepted,
        ThreadClues clues,
        Connections connections,
        List<Mark> notes) {

    /**
     * With no patches and no notes.
     *
     * @deprecated Use {@link Extractor#study}.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public ThreadStudy(String id, List<MailStudy> mails, Verdict verdict, boolean accepted) {
        this(id, mails, verdict, accepted, ThreadClues.none(id), Connections.NONE, List.of());
    }

    /** With what other threads add to it. An error that counts elsewhere has its notes there. */
    public ThreadStudy with(Connections found) {
        List<Mark> kept = notes.stream()
                .filter(note -> !note.isOnError() || !found.repeatedErrors().contains(note.messageId()))
                .toList();
        return new ThreadStudy(id, mails, verdict, accepted, clues, found, kept);
    }

    /** The patch that stands as the answer, unless the owner or the asker has named one. */
    public Optional<Fix> answeringFix() {
        return verdict.status() == Status.SOLVED ? Optional.empty() : connections.answer(clues.ofReport());
    }

    public Status status() {
        return answeringFix()
                .map(fix -> fix.applied() == null ? Status.SUGGESTED : Status.SOLVED)
                .orElse(verdict.status());
    }

    /** Null unless the thread is solved. */
    public @Nullable Basis basis() {
        if (verdict.status() == Status.SOLVED) {
            return accepted ? Basis.OWNER : Basis.ASKER;
        }
        return status() == Status.SOLVED ? Basis.APPLIED_PATCH : null;
    }

    /** The fix or the advice. A patch's may lie in another thread. */
    public @Nullable MailExcerpt answer() {
        return answeringFix().map(Fix::summary).orElseGet(() -> quote(verdict.answer()));
    }

    /** The words in which the asker confirms the fix, or a maintainer takes the patch. */
    public @Nullable MailExcerpt confirmation() {
        return answeringFix().isPresent()
                ? answeringFix().map(Fix::applied).map(Applied::said).orElse(null)
                : quote(verdict.evidence());
    }

    private @Nullable MailExcerpt quote(@Nullable Excerpt excerpt) {
        if (excerpt == null) {
            return null;
        }
        MailStudy mail = mails.get(excerpt.post());
        return MailExcerpt.of(
                mail.key(), mail.threaded().mail().author().name(), mail.body().text(), excerpt.start(), excerpt.end());
    }

    /** When the thread last got a mail, a patch, or word that the patch was applied. */
    public @Nullable Instant updated() {
        Optional<Fix> fix = answeringFix();
        return Stream.of(
                        mails.stream().map(mail -> mail.threaded().mail().date()),
                        fix.map(Fix::date).stream(),
                        fix.map(Fix::applied).map(Applied::date).stream())
                .flatMap(dates -> dates)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElse(null);
    }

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

    /**
     * The words of an excerpt of the verdict.
     *
     * @deprecated Use {@link #answer} and {@link #confirmation}, which know of patches.
     */
    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public String textOf(Excerpt excerpt) {
        return mails.get(excerpt.post()).body().text().substring(excerpt.start(), excerpt.end());
    }
}
