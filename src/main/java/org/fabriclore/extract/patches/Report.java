package org.fabriclore.extract.patches;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.mail.MailLink;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * A thread that a patch may fix.
 *
 * @param author the asker's name, in lower case
 * @param names the clues that a patch for it would cite
 * @param cures the clues to the patches that its replies name as the cure
 */
record Report(String firstKey, String author, Instant date, ThreadKind kind, List<Clue> names, List<Clue> cures) {

    private static final Set<Zone> OWN_WORDS = EnumSet.of(Zone.PROSE, Zone.LOG);
    private static final int MOST_CLUES = 400;

    /** A trace or a blamed commit says that two mails are about one fault only while the fault is fresh. */
    private static final Duration FRESH = Duration.ofDays(120);

    /** A commit is cited as its hash and title, and a robot is told {@code #syz fix: title}. */
    private static final Pattern TITLE = Pattern.compile("[0-9a-f]{8}:? \\(?\"(.{10,200}?)\"|^#syz fix: (.{10,200})");

    static Report of(List<ReadMail> mails, ThreadKind kind) {
        ReadMail first = mails.get(0);
        Set<Clue> names = new LinkedHashSet<>(bugId(first));
        Set<Clue> cures = new LinkedHashSet<>();
        for (ReadMail mail : mails) {
            mail.names().forEach(name -> names.add(Clue.of(name)));
            if (PatchReader.submits(mail)) {
                continue;
            }
            List<Segment> paragraphs = mail.paragraphs(OWN_WORDS, mail.text().length());
            if (mail.byAsker()) {
                Clue.ofTraces(mail.failures()).limit(1).forEach(names::add);
                paragraphs.stream()
                        .flatMap(paragraph -> PatchPhrase.BLAMED_COMMIT.values(paragraph.flat()).stream())
                        .forEach(commit -> names.add(new Clue(Clue.Kind.COMMIT, commit)));
                if (!cures.isEmpty()
                        && paragraphs.stream().anyMatch(paragraph -> PatchPhrase.STILL_FAILS.in(paragraph.flat()))) {
                    cures.clear();
                }
            }
            if (!mail.key().equals(first.key())) {
                addCures(mail, paragraphs, cures);
            }
        }
        return new Report(
                first.key(),
                PatchPhrase.flat(first.post().author().name()),
                first.dateOrEpoch(),
                kind,
                names.stream().limit(MOST_CLUES).toList(),
                cures.stream().limit(MOST_CLUES).toList());
    }

    /** The bug that the mail is about. A digest names many, and is about none. */
    private static List<Clue> bugId(ReadMail first) {
        List<Clue> ids = first
                .paragraphs(
                        EnumSet.complementOf(EnumSet.of(Zone.QUOTE)),
                        first.text().length())
                .stream()
                .flatMap(paragraph -> PatchPhrase.BUG_ID.values(paragraph.flat()).stream())
                .distinct()
                .map(id -> new Clue(Clue.Kind.BUG, id))
                .toList();
        return ids.size() == 1 ? ids : List.of();
    }

    /** A link may stand in a paragraph of its own, below the words that explain it. */
    private static void addCures(ReadMail mail, List<Segment> paragraphs, Set<Clue> cures) {
        for (int i = 0; i < paragraphs.size(); i++) {
            Segment paragraph = paragraphs.get(i);
            List<Clue> named = new ArrayList<>();
            MailLink.allIn(mail.text().substring(paragraph.start(), paragraph.end()))
                    .forEach(link -> named.add(Clue.of(link)));
            Matcher title = TITLE.matcher(paragraph.flat());
            while (title.find()) {
                named.add(Clue.ofTitle(Objects.requireNonNullElse(title.group(1), title.group(2))));
            }
            if (!named.isEmpty()) {
                String words = title.replaceAll(found -> found.group(1) == null ? "fix" : "")
                        .replaceAll("https?:\\S+", "");
                boolean standsAlone = i > 0 && words.split(" ", -1).length <= 3;
                String said = standsAlone ? paragraphs.get(i - 1).flat() + " " + words : words;
                if (PatchPhrase.CURE.in(said) && !PatchPhrase.NO_CURE.in(said)) {
                    cures.addAll(named);
                }
            }
        }
    }

    /** Why the patch is held to fix this report; null where it is not. */
    Fix.@Nullable Evidence evidenceFor(Patch patch) {
        Set<Clue.Kind> shared =
                patch.cites().stream().filter(names::contains).map(Clue::kind).collect(Collectors.toSet());
        if (shared.contains(Clue.Kind.BUG)) {
            return Fix.Evidence.BUG_ID;
        }
        if (shared.contains(Clue.Kind.MAIL) && mayBeFixedBy(patch)) {
            return Fix.Evidence.CITES_REPORT;
        }
        if (!Collections.disjoint(cures, patch.names())) {
            return Fix.Evidence.NAMED_IN_REPLY;
        }
        if (patch.date().isBefore(date) || patch.date().isAfter(date.plus(FRESH)) || citesAnotherBug(patch)) {
            return null;
        }
        // A large commit gets many fixes, for faults that have nothing to do with this one.
        if (shared.contains(Clue.Kind.COMMIT) && patch.reporters().contains(author)) {
            return Fix.Evidence.BLAMED_COMMIT;
        }
        return shared.contains(Clue.Kind.TRACE) ? Fix.Evidence.SAME_TRACE : null;
    }

    /** A feature links the debate that led to it, and a clean-up the announcement that asked for it. */
    private boolean mayBeFixedBy(Patch patch) {
        return kind == ThreadKind.PROBLEM
                || !patch.reporters().isEmpty()
                || (patch.mends() && kind != ThreadKind.ANNOUNCEMENT);
    }

    private boolean citesAnotherBug(Patch patch) {
        return Stream.of(names, patch.cites())
                .allMatch(clues -> clues.stream().anyMatch(clue -> clue.kind() == Clue.Kind.BUG));
    }
}
