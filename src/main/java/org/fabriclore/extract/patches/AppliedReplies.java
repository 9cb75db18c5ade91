package org.fabriclore.extract.patches;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.mail.Subject;
import org.fabriclore.text.Zone;

/** Finds the replies in which a maintainer takes the patches of a thread, or drops them again. */
final class AppliedReplies {

    private static final Set<Zone> OWN_WORDS = EnumSet.of(Zone.PROSE, Zone.LOG, Zone.SIGNATURE);
    private static final Pattern OPENS_LINE = Pattern.compile("(?m)^Applied\\b");
    private static final Pattern RANGE = Pattern.compile("(\\d+)(?:(?: ?- ?| to )#?(\\d+))?");
    private static final Pattern BARE_COMMIT = Pattern.compile("\\b(?=[a-f]*\\d)([0-9a-f]{12,40})\\b");

    /** How tools list what was taken: a number or a dash, and the title. The commit follows, or stands before it. */
    private static final Pattern LISTED = Pattern.compile(
            "(?m)^[ \\t]*+(?:(?:- )?\\[[^]\\n]{1,60}]|-|(?=[0-9a-f]{12} ))(.*+)(?:\\n[ \\t]++(?![-\\[])(.*+))?");

    private final List<ReadMail> mails;

    /** By the index of the mail that posts it. */
    private final Map<Integer, Patch> patches;

    AppliedReplies(List<ReadMail> mails, Map<Integer, Patch> patches) {
        this.mails = mails;
        this.patches = patches;
    }

    /** Changes the map, so that each patch bears the last word on it. */
    void mark() {
        for (int i = 1; i < mails.size() && !patches.isEmpty(); i++) {
            if (!patches.containsKey(i)) {
                read(i);
            }
        }
    }

    private void read(int reply) {
        ReadMail mail = mails.get(reply);
        if (!Subject.parse(mail.post().subject()).reply()
                && PatchTag.of(mail.post().subject()).number() == 0) {
            return; // The cover letter of a later version tells what became of earlier ones.
        }
        List<Segment> paragraphs = mail.paragraphs(OWN_WORDS, mail.text().length());
        for (Segment paragraph : paragraphs) {
            boolean mayTake = PatchPhrase.VERB_OF_TAKING.in(paragraph.flat());
            if (!mayTake && patches.values().stream().noneMatch(patch -> wasTakenBy(patch, mail))) {
                continue;
            }
            for (Segment sentence : sentencesOf(paragraph, mail)) {
                if (mayTake && saysApplied(sentence.flat())) {
                    take(reply, sentence, paragraphs);
                    return;
                }
                if (PatchPhrase.TAKEN_BACK.in(sentence.flat())) {
                    meant(reply, sentence.flat()).stream()
                            .filter(index -> wasTakenBy(patch(index), mail))
                            .forEach(index -> patches.put(index, patch(index).with(null)));
                }
            }
        }
    }

    /** People leave out the full stop at the end of a line, so one that opens with the word also starts a sentence. */
    private static List<Segment> sentencesOf(Segment paragraph, ReadMail mail) {
        Matcher line = OPENS_LINE.matcher(mail.text()).region(paragraph.start(), paragraph.end());
        int cut = line.find() ? line.start() : paragraph.end();
        return Stream.concat(
                        mail.sentences(paragraph.start(), cut).stream(), mail.sentences(cut, paragraph.end()).stream())
                .toList();
    }

    private static boolean saysApplied(String sentence) {
        return PatchPhrase.VERB_OF_TAKING.in(sentence)
                && PatchPhrase.APPLIED.in(sentence)
                && !PatchPhrase.NOT_APPLIED.in(sentence);
    }

    private static boolean wasTakenBy(Patch patch, ReadMail mail) {
        Applied applied = patch.applied();
        return applied != null
                && !patch.backport()
                && applied.said().author().equals(mail.post().author().name());
    }

    private void take(int reply, Segment sentence, List<Segment> paragraphs) {
        ReadMail mail = mails.get(reply);
        Map<Integer, String> commits = listed(reply);
        List<Integer> taken = commits.isEmpty() ? meant(reply, sentence.flat()) : List.copyOf(commits.keySet());
        if (commits.isEmpty() && taken.size() == 1) {
            paragraphs.stream()
                    .filter(paragraph -> paragraph.end() > sentence.start())
                    .limit(2)
                    .flatMap(paragraph -> PatchPhrase.COMMIT.values(paragraph.flat()).stream())
                    .findFirst()
                    .ifPresent(commit -> commits.put(taken.get(0), commit));
        }
        for (int index : taken) {
            Applied before = patch(index).applied();
            if (before == null || (before.commit() == null && commits.containsKey(index))) {
                Applied applied = new Applied(
                        mail.quote(sentence.start(), sentence.end()),
                        mail.dateOrEpoch(),
                        PatchPhrase.TREE.value(sentence.flat().replaceFirst("\\.+$", "")),
                        commits.get(index),
                        PatchPhrase.KERNEL.value(sentence.flat()));
                patches.put(index, patch(index).with(applied));
            }
        }
    }

    /** The patches that the reply lists with their commits. A maintainer may have reworded a title. */
    private Map<Integer, String> listed(int reply) {
        Map<Integer, String> commits = new TreeMap<>();
        List<Integer> series = seriesOf(answered(reply));
        for (Matcher entry = LISTED.matcher(mails.get(reply).text()); entry.find(); ) {
            String flat = PatchPhrase.flat(entry.group());
            Matcher bare = BARE_COMMIT.matcher(flat);
            String commit = bare.lookingAt() ? bare.group(1) : PatchPhrase.COMMIT.value(flat);
            if (commit != null) {
                String words = lettersOf(entry.group(1));
                int number = PatchTag.of(
                                entry.group().strip().replaceFirst("^- ", "").replace(',', ' '))
                        .number();
                Stream.concat(
                                series.stream()
                                        .filter(index -> words.endsWith(
                                                lettersOf(patch(index).title()))),
                                series.stream().filter(index -> flat.startsWith("[") && numberOf(index) == number))
                        .findFirst()
                        .ifPresent(index -> commits.putIfAbsent(index, commit));
            }
        }
        return commits;
    }

    /** The patches that a sentence of this reply speaks of. Where it is some of a series and unclear which, none. */
    private List<Integer> meant(int reply, String sentence) {
        int answered = answered(reply);
        List<Integer> series = seriesOf(answered);
        if (series.size() == 1) {
            return series;
        }
        boolean except = PatchPhrase.EXCEPTION.in(sentence);
        String numbers = PatchPhrase.NUMBERS.value(sentence);
        if (numbers != null && !sentence.contains("all " + numbers)) {
            return series.stream()
                    .filter(index -> isAmong(numberOf(index), numbers) != except)
                    .toList();
        }
        if (!except && !PatchPhrase.PART_OF_SERIES.in(sentence)) {
            return patches.containsKey(answered) && !PatchPhrase.WHOLE_SERIES.in(sentence) ? List.of(answered) : series;
        }
        // "These" are the patch that the reply answers, or those whose titles it quotes from the cover letter.
        String quoting = lettersOf(mails.get(reply).text());
        List<Integer> shown = series.stream()
                .filter(index -> index == answered
                        || quoting.contains(lettersOf(patch(index).title())))
                .toList();
        return except && !shown.isEmpty()
                ? series.stream().filter(index -> !shown.contains(index)).toList()
                : shown;
    }

    private static String lettersOf(String text) {
        return new Subject(List.of(), false, text).key();
    }

    private static boolean isAmong(int number, String numbers) {
        return RANGE.matcher(numbers).results().anyMatch(range -> {
            int first = Integer.parseInt(range.group(1));
            return number >= first && number <= (range.group(2) == null ? first : Integer.parseInt(range.group(2)));
        });
    }

    /** The nearest patch or cover letter above the reply, or else the first mail. */
    private int answered(int reply) {
        int at = mails.get(reply).post().parent();
        while (at > 0
                && !patches.containsKey(at)
                && Subject.parse(subjectOf(at)).reply()) {
            at = mails.get(at).post().parent();
        }
        return Math.max(at, 0);
    }

    /** The patches that were sent together with this mail. A reply to a report speaks of none. */
    private List<Integer> seriesOf(int index) {
        PatchTag tag = PatchTag.of(subjectOf(index));
        if (patches.containsKey(index) && !tag.text().contains("/")) {
            return List.of(index);
        }
        if (!patches.containsKey(index) && !tag.namesPatch()) {
            return List.of();
        }
        return patches.keySet().stream()
                .filter(other -> patch(other).version() == tag.version())
                .toList();
    }

    private int numberOf(int index) {
        return PatchTag.parse(patch(index).tag()).number();
    }

    private String subjectOf(int index) {
        return mails.get(index).post().subject();
    }

    private Patch patch(int index) {
        return Objects.requireNonNull(patches.get(index));
    }
}
