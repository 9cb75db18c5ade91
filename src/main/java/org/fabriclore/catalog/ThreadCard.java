package org.fabriclore.catalog;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fabriclore.extract.Basis;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.patches.Applied;
import org.fabriclore.extract.patches.Fix;
import org.fabriclore.extract.patches.MailExcerpt;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What a list of results shows of a thread.
 *
 * @param subject the first mail's, as sent
 * @param title the subject without list tags and reply prefixes
 * @param system the first few adapters, stacks, distros and MPIs that people in the thread run
 * @param details likewise their drivers, kernels, firmware and link layers
 * @param updated when it last got a mail or a fix
 * @param remedies what became of each of its errors
 */
public record ThreadCard(
        String id,
        String firstKey,
        String subject,
        String title,
        String author,
        @Nullable Instant date,
        int mails,
        List<String> lists,
        ThreadKind kind,
        Status status,
        @Nullable Answer answer,
        List<Tag> system,
        List<Tag> details,
        @Nullable Basis basis,
        @Nullable Instant updated,
        List<OwnerNote> notes,
        List<Remedy> remedies) {

    private static final int MOST_TAGS = 6;
    private static final Set<FactKind> SYSTEM = Set.of(FactKind.HCA, FactKind.OFED, FactKind.DISTRO, FactKind.MPI);

    private static final List<FactKind> DETAILS =
            List.of(FactKind.DRIVER, FactKind.KERNEL, FactKind.FIRMWARE, FactKind.LINK_LAYER);

    /** For a thread with no details, patches, notes or errors. */
    public ThreadCard(
            String id,
            String firstKey,
            String subject,
            String title,
            String author,
            @Nullable Instant date,
            int mails,
            List<String> lists,
            ThreadKind kind,
            Status status,
            @Nullable Answer answer,
            List<Tag> system) {
        this(
                id, firstKey, subject, title, author, date, mails, lists, kind, status, answer, system, List.of(), null,
                date, List.of(), List.of());
    }

    /**
     * The mail to link, and the lines of it that state the fix.
     *
     * @param patch the title of the patch, where the answer is one; its mail may then be in another thread
     * @param firstLine of a patch's text in its mail, and else 0
     */
    public record Answer(
            String key,
            String author,
            String text,
            @Nullable String patch,
            @Nullable String commit,
            int firstLine,
            int lastLine) {

        public Answer(String key, String author, String text) {
            this(key, author, text, null, null, 0, 0);
        }

        static Answer of(Fix fix) {
            Applied applied = fix.applied();
            return new Answer(
                    fix.mailKey(),
                    fix.summary().author(),
                    fix.summary().text(),
                    fix.title(),
                    applied == null ? null : applied.commit(),
                    fix.summary().firstLine(),
                    fix.summary().lastLine());
        }

        static @Nullable Answer of(ThreadStudy study) {
            MailExcerpt answer = study.answer();
            return answer == null
                    ? null
                    : study.answeringFix()
                            .map(Answer::of)
                            .orElse(new Answer(answer.mailKey(), answer.author(), answer.text()));
        }
    }

    public record Tag(FactKind kind, String value) {}

    public static ThreadCard of(ThreadStudy study) {
        return new ThreadCard(
                study.id(),
                study.mails().get(0).key(),
                study.first().subject(),
                Subject.parse(study.first().subject()).title(study.lists()),
                study.first().author().name(),
                study.started(),
                study.mails().size(),
                study.lists(),
                study.verdict().kind(),
                study.status(),
                Answer.of(study),
                tags(study, SYSTEM),
                DETAILS.stream()
                        .flatMap(kind -> tags(study, Set.of(kind)).stream())
                        .toList(),
                study.basis(),
                study.updated(),
                OwnerNote.of(study.notes()),
                Remedy.in(study));
    }

    /** The card with the status and answer of this error, where the thread has it. */
    public ThreadCard about(String errorId) {
        return remedies.stream()
                .filter(remedy -> remedy.errors().contains(errorId))
                .findFirst()
                .map(remedy -> new ThreadCard(
                        id,
                        firstKey,
                        subject,
                        title,
                        author,
                        date,
                        mails,
                        lists,
                        kind,
                        remedy.status(),
                        remedy.answer(),
                        system,
                        details,
                        remedy.basis(),
                        updated,
                        notes,
                        remedies))
                .orElse(this);
    }

    private static List<Tag> tags(ThreadStudy study, Set<FactKind> kinds) {
        List<Tag> tags = study.mails().stream()
                .flatMap(mail -> mail.ownFacts().stream())
                .filter(fact -> kinds.contains(fact.kind()))
                .map(fact -> new Tag(fact.kind(), fact.value()))
                .distinct()
                .toList();
        return tags.stream()
                .filter(tag -> tags.stream().noneMatch(other -> refines(other, tag)))
                .limit(MOST_TAGS)
                .toList();
    }

    /** Whether one says all that the other does, as 5.0.1 does of 5. An adapter's longer name is another adapter. */
    private static boolean refines(Tag exact, Tag broad) {
        return broad.kind() != FactKind.HCA
                && Stream.of(" ", ".").anyMatch(joint -> exact.value().startsWith(broad.value() + joint));
    }
}
