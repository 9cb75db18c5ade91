package org.fabriclore.extract.patches;

import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.fabriclore.text.Zone;

/** Cuts from a commit message the part that says what the patch does. */
final class PatchSummary {
    private static final int LONGEST = 600;

    /** A longer sentence that ends in a colon also explains. */
    private static final int LONGEST_LEAD_IN = 80;

    private static final Pattern INDENTED = Pattern.compile("\\h++(?![-*] |\\d[.)] )");

    private final ReadMail mail;

    /** The paragraphs in which the author explains. */
    private final List<Segment> account;

    private PatchSummary(ReadMail mail, int messageEnd) {
        this.mail = mail;
        List<Segment> prose = mail.paragraphs(EnumSet.of(Zone.PROSE), messageEnd).stream()
                .filter(this::isOwnProse)
                .toList();
        account = prose.stream().allMatch(PatchSummary::leadsIn)
                ? prose.stream()
                        .flatMap(paragraph -> withoutLeadIn(paragraph).stream())
                        .toList()
                : prose;
    }

    /** The title, where the message explains nothing. */
    static MailExcerpt of(ReadMail mail, String title, int messageEnd) {
        PatchSummary summary = new PatchSummary(mail, messageEnd);
        return summary.account.isEmpty()
                ? new MailExcerpt(mail.key(), mail.post().author().name(), title, 0, 0)
                : summary.aroundChange();
    }

    /** Sentences in a log are indented, or follow its other lines without a gap and begin in mid-sentence. */
    private boolean isOwnProse(Segment paragraph) {
        String text = mail.text();
        boolean afterGap = paragraph.start() < 2
                || text.substring(text.lastIndexOf('\n', paragraph.start() - 2) + 1, paragraph.start())
                        .isBlank();
        boolean indented = INDENTED.matcher(text)
                .region(paragraph.start(), paragraph.end())
                .lookingAt();
        return (afterGap ? !indented : Character.isUpperCase(text.charAt(paragraph.start())))
                && !PatchPhrase.ASIDE.in(paragraph.flat())
                && !PatchPhrase.UPSTREAM_COMMIT.in(paragraph.flat());
    }

    /** Whether the paragraph ends by announcing a log, a link or a list. */
    private static boolean leadsIn(Segment paragraph) {
        return paragraph.flat().endsWith(":");
    }

    /** A last sentence that announces a log or a link says nothing without it. */
    private Optional<Segment> withoutLeadIn(Segment paragraph) {

        List<Segment> sentences = mail.sentences(paragraph.start(), paragraph.end());
        if (sentences.isEmpty() || sentences.get(sentences.size() - 1).flat().length() > LONGEST_LEAD_IN) {
            return Optional.of(paragraph);
        }
        return sentences.size() == 1
                ? Optional.empty()
                : Optional.of(mail.segment(
                        paragraph.start(), sentences.get(sentences.size() - 2).end()));
    }

    /** A message tells the fault first and the change last. So it is the last such paragraph, with the neighbours that fit. */
    private MailExcerpt aroundChange() {
        List<Integer> whole = IntStream.range(0, account.size())
                .filter(i -> !leadsIn(account.get(i)))
                .boxed()
                .toList();
        int chosen = whole.stream()
                .filter(i -> PatchPhrase.CHANGE.in(account.get(i).flat()))
                .reduce((earlier, later) -> later)
                .orElse(whole.isEmpty() ? 0 : whole.get(0));
        int start = account.get(chosen).start();
        int end = account.get(chosen).end();
        if (end - start > LONGEST) {
            return sentencesOfChange(start, end);
        }
        for (int i = chosen; adjoinsPrevious(i) && end - account.get(i - 1).start() <= LONGEST; i--) {
            start = account.get(i - 1).start();
        }
        for (int i = chosen + 1;
                adjoinsPrevious(i) && !leadsIn(account.get(i)) && account.get(i).end() - start <= LONGEST;
                i++) {
            end = account.get(i).end();
        }
        return mail.quote(start, end);
    }

    private boolean adjoinsPrevious(int index) {
        return index > 0
                && index < account.size()
                && mail.text()
                        .substring(
                                account.get(index - 1).end(), account.get(index).start())
                        .isBlank();
    }

    /** Of a paragraph that is too long, the whole sentences that fit, from the first that tells a change. */
    private MailExcerpt sentencesOfChange(int from, int to) {
        List<Segment> sentences = mail.sentences(from, to);
        int start = sentences.stream()
                .filter(sentence -> PatchPhrase.CHANGE.in(sentence.flat()))
                .mapToInt(Segment::start)
                .findFirst()
                .orElse(from);
        int end = sentences.stream()
                .mapToInt(Segment::end)
                .filter(at -> at > start && at - start <= LONGEST)
                .max()
                .orElse(Math.min(to, start + LONGEST));
        return mail.quote(start, end);
    }
}
