package org.fabriclore.extract.answers;

import java.util.List;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/**
 * What a later mail of the asker says about the problem.
 *
 * @param confirmation the sentence that says it is gone, unless the mail goes on to take that back
 * @param setback whether the mail reports that an attempt failed
 * @param relapse whether it says that the problem is still there, which overrules an earlier confirmation
 */
record Feedback(@Nullable Sentence confirmation, boolean setback, boolean relapse) {

    /** A failure this soon after good news is about the same problem. Further on it is a new question. */
    private static final int SAME_BREATH = 2;
    /** People open with their news. Faint good news further down describes something else. */
    private static final int OPENING = 6;

    static Feedback of(List<Sentence> sentences) {
        Sentence confirmation = confirmation(sentences);
        if (confirmation != null) {
            return new Feedback(confirmation, false, false);
        }
        boolean relapse = sentences.stream().anyMatch(sentence -> states(sentence, Cue.RELAPSE));
        return new Feedback(
                null, relapse || sentences.stream().anyMatch(sentence -> states(sentence, Cue.SETBACK)), relapse);
    }

    private static @Nullable Sentence confirmation(List<Sentence> sentences) {
        for (int i = 0; i < sentences.size(); i++) {
            if (affirms(sentences.get(i), Cue.FIXED) && stands(sentences, i)) {
                return sentences.get(i);
            }
        }
        if (any(sentences, Cue.POSTPONED) || any(sentences, Cue.RELAPSE)) {
            return null;
        }
        boolean explained = any(sentences, Cue.FOUND) || any(sentences, Cue.CREDIT);
        for (int i = 0; i < sentences.size(); i++) {
            Sentence sentence = sentences.get(i);
            if (affirms(sentence, Cue.WORKS)
                    && !sentence.has(Cue.CONTRAST)
                    && !sentence.has(Cue.FAILS)
                    && (explained || (i < OPENING && thanksOnly(sentences)))
                    && !any(sentences.subList(i + 1, sentences.size()), Cue.FAILS)
                    && stands(sentences, i)) {
                return sentence;
            }
        }
        return null;
    }

    /** Whether the mail gives thanks, and has no complaint or question left. */
    private static boolean thanksOnly(List<Sentence> sentences) {
        return any(sentences, Cue.THANKS)
                && !any(sentences, Cue.FAILS)
                && sentences.stream().noneMatch(Sentence::question);
    }

    /** Whether the sentence holds the cue as a plain statement about the case at hand. */
    private static boolean affirms(Sentence sentence, Cue cue) {
        Matcher found = cue.matcher(sentence.words());
        while (!sentence.question() && found.find()) {
            String before = sentence.words().substring(0, found.start() + 1);
            if (!Cue.HEDGE.in(lastClause(before))
                    && !before.startsWith(" if ")
                    && !Cue.ELSEWHERE.in(sentence.words())
                    && !takesBack(sentence.words().substring(found.end()))) {
                return true;
            }
        }
        return false;
    }

    private static String lastClause(String words) {
        int start = Math.max(words.lastIndexOf(" , ") + 2, words.lastIndexOf(" and ") + 4);
        return start > 3 ? words.substring(start) : words;
    }

    private static boolean takesBack(String rest) {
        return Cue.RELAPSE.in(rest) || (Cue.CONTRAST.in(rest) && (Cue.FAILS.in(rest) || Cue.SETBACK.in(rest)));
    }

    /** Whether the sentences after the good news leave it standing. */
    private static boolean stands(List<Sentence> sentences, int news) {
        for (int i = news + 1; i < Math.min(sentences.size(), news + 1 + SAME_BREATH); i++) {
            Sentence next = sentences.get(i);
            if (states(next, Cue.SETBACK) || takesBack(next.words())) {
                return false;
            }
        }
        return true;
    }

    private static boolean states(Sentence sentence, Cue cue) {
        return !sentence.question() && sentence.has(cue) && !sentence.words().contains(" if ");
    }

    static boolean any(List<Sentence> sentences, Cue cue) {
        return sentences.stream().anyMatch(sentence -> sentence.has(cue));
    }
}
