package org.fabriclore.extract.answers;

import java.util.List;
import java.util.Set;
import org.fabriclore.text.Body;

/**
 * What each sentence of a mail does for somebody who has the asker's problem.
 *
 * @param own whether to look for an asker's account of their fix as well as for instructions
 * @param asked the terms of the question
 * @param echoed terms that the asker took up later, which show the part that helped
 */
record Worth(boolean own, Set<String> asked, Set<String> echoed) {

    static final int FILLER = -1;
    static final int REASONS = 1;
    static final int EXPLAINS = 2;
    static final int INSTRUCTS = 4;
    static final int DELIVERS = 6;

    /** The first thing said in reply is mostly the answer, however it is worded. */
    private static final int OPENS_REPLY = 2;

    private static final int MAX_ECHO = 3;
    private static final int MAX_TOPIC = 2;

    /** Fewer words are a greeting or a name. */
    private static final int FEWEST_WORDS = 3;

    /** By the wording alone: how clearly each says what to do. */
    int[] strengths(Body body, List<Statement> sentences) {
        int[] strengths = new int[sentences.size()];
        for (int i = strengths.length - 1; i >= 0; i--) {
            Statement sentence = sentences.get(i);
            strengths[i] = strength(body, sentence);
            // "Run this. Then send the output." asks for details from its first word on.
            for (int later = i + 1;
                    later < strengths.length && strengths[i] >= INSTRUCTS && sameParagraph(body, sentences, later);
                    later++) {
                strengths[i] = sentences.get(later).has(PhraseGroup.WANTS_OUTPUT) ? FILLER : strengths[i];
            }
        }
        return strengths;
    }

    /** With what the sentence's place and its share in the thread's words add. */
    float[] worths(Body body, List<Statement> sentences, int[] strengths) {
        float[] worths = new float[strengths.length];
        int[] echoes = new int[strengths.length];
        boolean takenUp = false;
        boolean opening = !own;
        for (int i = 0; i < worths.length; i++) {
            Statement sentence = sentences.get(i);
            opening |= !own
                    && i > 0
                    && !Listings.isBlank(body, sentences.get(i - 1).end(), sentence.start())
                    && sentence.leading();
            worths[i] = strengths[i];
            if (strengths[i] >= 0) {
                Set<String> terms = Terms.of(sentence.words());
                // Shared words alone must not lift mere narrative to the rank of a sentence that explains.
                echoes[i] = strengths[i] >= EXPLAINS || opening ? Math.min(Terms.shared(terms, echoed), MAX_ECHO) : 0;
                worths[i] +=
                        echoes[i] + (opening ? OPENS_REPLY : 0) + Math.min(Terms.shared(terms, asked), MAX_TOPIC) / 2f;
                takenUp |= strengths[i] >= INSTRUCTS && echoes[i] > 1;
                opening = false;
            }
        }
        // Where the asker repeats one instruction, those in other paragraphs were not the fix.
        for (int first = 0, next = 1; takenUp && !own && first < worths.length; first = next++) {
            int echo = echoes[first];
            for (; next < worths.length && sameParagraph(body, sentences, next); next++) {
                echo += echoes[next];
            }
            for (int i = first; echo == 0 && i < next; i++) {
                worths[i] = strengths[i] >= INSTRUCTS ? FILLER : worths[i];
            }
        }
        return worths;
    }

    private static boolean sameParagraph(Body body, List<Statement> sentences, int index) {
        int from = sentences.get(index - 1).end();
        int to = sentences.get(index).start();
        return Listings.isBlank(body, from, to)
                && body.text().substring(from, to).lines().count() <= 1;
    }

    private int strength(Body body, Statement sentence) {
        if (sentence.has(PhraseGroup.HOUSEKEEPING) || sentence.has(PhraseGroup.REFERRAL)) {
            return FILLER;
        }
        if (!own && Claims.states(sentence, PhraseGroup.RELEASED)) {
            return DELIVERS;
        }
        boolean offers = sentence.has(PhraseGroup.OFFER);
        boolean remedy = offers
                || sentence.has(PhraseGroup.REMEDY)
                || (own
                        && (sentence.has(PhraseGroup.FOUND)
                                || sentence.has(PhraseGroup.FIXED)
                                || sentence.has(PhraseGroup.ACCOUNT)));
        boolean announces = body.text().charAt(sentence.end() - 1) == ':';
        if (((sentence.has(PhraseGroup.INQUIRY) || sentence.has(PhraseGroup.WANTS_OUTPUT)) && !offers)
                || (!remedy && saysNothing(sentence, announces))) {
            return FILLER;
        }
        int strength = remedy
                ? INSTRUCTS
                : sentence.has(PhraseGroup.HINT) ? EXPLAINS : sentence.has(PhraseGroup.REASONING) ? REASONS : 0;
        if ((announces || strength >= EXPLAINS) && Listings.follows(body, sentence.end())) {
            strength += EXPLAINS;
        } else if (remedy && sentence.namesSetting()) {
            strength++;
        }
        return own && isBareNews(sentence)
                ? FILLER
                : strength + (own && tellsHow(sentence) ? EXPLAINS : 0) - (sentence.question() ? 1 : 0);
    }

    private static boolean saysNothing(Statement sentence, boolean announces) {
        boolean brief = sentence.words().replace(" ,", "").strip().split(" ", FEWEST_WORDS).length < FEWEST_WORDS;
        return (brief && !announces && !sentence.words().contains(" http") && !sentence.has(PhraseGroup.YES_OR_NO))
                || sentence.question()
                || sentence.has(PhraseGroup.SMALL_TALK)
                || sentence.has(PhraseGroup.NO_NEWS)
                || sentence.has(PhraseGroup.POSTPONED)
                || sentence.has(PhraseGroup.SAME_HERE)
                || sentence.has(PhraseGroup.RELAPSE);
    }

    private static boolean tellsHow(Statement sentence) {
        return sentence.has(PhraseGroup.ACCOUNT)
                || (sentence.has(PhraseGroup.CHANGE) && !sentence.has(PhraseGroup.FAILS));
    }

    /** "I solved it" helps nobody. The sentence that says how does. */
    private static boolean isBareNews(Statement sentence) {
        return sentence.has(PhraseGroup.FIXED)
                && sentence.words().length() < Excerpts.FRAGMENT
                && !tellsHow(sentence)
                && !sentence.namesSetting();
    }
}
