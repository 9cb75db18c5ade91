package org.fabriclore.extract.answers;

import java.util.List;
import java.util.Set;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;

/**
 * The part of one mail that says what to do.
 *
 * @param strength how clearly it does so: 0 where it only asks, thanks or agrees
 */
record Suggestion(Excerpt excerpt, int strength) {

    private static final int REASONS = 1;
    private static final int EXPLAINS = 2;
    private static final int INSTRUCTS = 4;
    private static final int DELIVERS = 6;
    private static final int MAX_ECHO = 3;
    private static final int MIN_SENTENCE = 12;

    /**
     * @param own whether to look for an asker's account of their fix as well as for instructions
     * @param echoed terms that the asker took up later, which show the part that helped
     */
    static Suggestion in(int index, Body body, List<Statement> sentences, boolean own, Set<String> echoed) {
        Block diff = Listings.firstDiff(body);
        if (sentences.isEmpty()) {
            Excerpt listing = Listings.first(index, body);
            return new Suggestion(listing, diff != null ? DELIVERS : listing.end() > 0 ? EXPLAINS : 0);
        }
        int best = 0;
        int bestRank = Integer.MIN_VALUE;
        int strength = diff != null ? DELIVERS : 0;
        int reasons = 0;
        for (int i = 0; i < sentences.size(); i++) {
            Statement sentence = sentences.get(i);
            int score = score(body, sentence, own);
            int rank = score;
            if (score >= 0 && !echoed.isEmpty()) {
                // Shared words alone must not lift mere narrative above a sentence that explains.
                rank += Math.min(
                        Terms.shared(Terms.of(sentence.words()), echoed), score < EXPLAINS ? REASONS : MAX_ECHO);
            }
            // Below a diff come postscripts, and lines of the diff that a mailer has wrapped.
            if (diff != null && sentence.start() > diff.start() && !own) {
                rank -= INSTRUCTS;
            }
            if (rank > bestRank) {
                best = i;
                bestRank = rank;
            }
            reasons += score > 0 ? REASONS : 0;
            strength = Math.max(strength, score);
        }
        boolean speechless = bestRank <= 0 && sentences.get(best).words().length() < Excerpts.MIN_REMARK;
        return new Suggestion(
                diff != null && speechless
                        ? new Excerpt(index, diff.start(), Listings.headEnd(body, diff))
                        : Excerpts.around(index, body, sentences, best),
                Math.max(strength, Math.min(reasons, EXPLAINS)));
    }

    boolean given() {
        return strength >= EXPLAINS;
    }

    private static int score(Body body, Statement sentence, boolean own) {
        if (!own && Claims.states(sentence, PhraseGroup.RELEASED)) {
            return DELIVERS;
        }
        boolean remedy = sentence.has(PhraseGroup.REMEDY)
                || sentence.has(PhraseGroup.OFFER)
                || (own
                        && (sentence.has(PhraseGroup.FOUND)
                                || sentence.has(PhraseGroup.FIXED)
                                || sentence.has(PhraseGroup.ACCOUNT)));
        if (sentence.words().length() < MIN_SENTENCE && !remedy) {
            return -2;
        }
        if ((sentence.has(PhraseGroup.INQUIRY) && !sentence.has(PhraseGroup.OFFER))
                || (!remedy
                        && (sentence.question()
                                || sentence.has(PhraseGroup.SMALL_TALK)
                                || sentence.has(PhraseGroup.RELAPSE)))) {
            return -1;
        }
        int score = remedy
                ? INSTRUCTS
                : sentence.has(PhraseGroup.HINT) ? EXPLAINS : sentence.has(PhraseGroup.REASONING) ? REASONS : 0;
        if (body.text().charAt(sentence.end() - 1) == ':' && Listings.after(body, sentence.end()) != null) {
            score += EXPLAINS;
        } else if (remedy && namesSetting(sentence)) {
            score++;
        }
        return score + (own ? detail(sentence) : 0) - (sentence.question() ? 1 : 0);
    }

    /** "I solved it" helps nobody. The sentence that says how does. */
    private static int detail(Statement sentence) {
        if (sentence.has(PhraseGroup.ACCOUNT)
                || (sentence.has(PhraseGroup.CHANGE) && !sentence.has(PhraseGroup.FAILS))) {
            return EXPLAINS;
        }
        return sentence.words().length() < Excerpts.FRAGMENT ? -1 : 0;
    }

    private static boolean namesSetting(Statement sentence) {
        return sentence.words().chars().anyMatch(c -> c == '_' || c == '=' || Character.isDigit(c));
    }
}
