package org.fabriclore.extract.answers;

import java.util.Arrays;
import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;

/**
 * The part of one mail that says what to do.
 *
 * @param strength how clearly its wording does so: 0 where it only states, asks, thanks or agrees
 * @param worth that of the whole excerpt
 * @param tells whether the mail tells more than it asks
 */
record Suggestion(Excerpt excerpt, int strength, float worth, boolean tells) {

    /** A bare "Yes, please." answers something, but says nothing to anybody else. */
    private static final int SHORTEST_ANSWER = 20;

    /** A sentence with fewer telling words is a remark, such as "Looks like a known bug." */
    private static final int FEWEST_TERMS = 4;

    static Suggestion in(int index, Body body, List<Statement> all, Worth scale) {
        Block diff = Listings.firstDiff(body);
        // Below a diff come postscripts, and lines of the diff that a mailer has wrapped.
        List<Statement> sentences = diff == null || scale.own()
                ? all
                : all.stream()
                        .filter(sentence -> sentence.start() < diff.start())
                        .toList();
        int[] strengths = scale.strengths(body, sentences);
        Excerpts.Stretch best = Excerpts.best(body, sentences, scale.worths(body, sentences, strengths));
        Excerpt excerpt = new Excerpt(index, best.start(), best.end());
        if (diff != null) {
            boolean explained = explains(sentences, strengths, best);
            Excerpt changes = explained ? excerpt : Listings.changes(index, body, diff);
            return new Suggestion(
                    changes.end() > changes.start() ? changes : excerpt,
                    Worth.DELIVERS,
                    best.worth() + Worth.DELIVERS,
                    true);
        }
        long reasons = Arrays.stream(strengths).filter(strength -> strength > 0).count();
        long questions = sentences.stream()
                .filter(sentence -> sentence.question() || sentence.has(PhraseGroup.INQUIRY))
                .count();
        int strength = Math.max(Arrays.stream(strengths).max().orElse(0), (int) Math.min(reasons, Worth.EXPLAINS));
        boolean tells = Arrays.stream(strengths).filter(each -> each >= 0).count() > questions
                && best.end() - best.start() >= SHORTEST_ANSWER;
        boolean bareListing = sentences.isEmpty() && best.end() > 0;
        return new Suggestion(
                excerpt, best.end() == 0 ? 0 : bareListing ? Worth.EXPLAINS : strength, best.worth(), tells);
    }

    boolean given() {
        return strength >= Worth.EXPLAINS;
    }

    /** Whether the stretch is more than a request to try the patch. One of its sentences must be about the code. */
    private static boolean explains(List<Statement> sentences, int[] strengths, Excerpts.Stretch stretch) {
        int length = 0;
        boolean telling = false;
        for (int i = 0; i < strengths.length; i++) {
            Statement sentence = sentences.get(i);
            boolean shown = sentence.start() >= stretch.start() && sentence.end() <= stretch.end();
            boolean points = List.of(PhraseGroup.PATCH, PhraseGroup.REMEDY, PhraseGroup.FIXED).stream()
                    .anyMatch(sentence::has);
            boolean bareOffer = points && sentence.words().length() < 2 * Excerpts.FRAGMENT;
            if (shown && strengths[i] >= 0 && !bareOffer) {
                length += sentence.words().length();
                telling |= sentence.namesSetting() || Terms.of(sentence.words()).size() >= FEWEST_TERMS;
            }
        }
        return telling && length >= Excerpts.FRAGMENT;
    }
}
