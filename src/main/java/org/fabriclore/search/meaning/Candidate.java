package org.fabriclore.search.meaning;

import org.fabriclore.index.Hits;
import org.fabriclore.search.query.Ranking;
import org.jspecify.annotations.Nullable;

/**
 * A thread, with all that speaks for it as the answer to a question.
 *
 * @param hit scored by its words, from 0 to 1
 * @param similarity null where the thread or the question has no vector
 * @param asked how many words the question has
 */
record Candidate(Hits.Hit hit, Traits traits, @Nullable Float similarity, int asked) {
    /** So many words in the opening of a report are no accident, however long the question. */
    private static final int MANY_WORDS = 4;

    float score() {
        float unread =
                traits.isReport() ? Ranking.UNREAD_REPORT : Ranking.UNREAD_PATCH * traits.wordsInSubject() / asked;
        return hit.score()
                + Ranking.MEANING * (similarity != null ? similarity : unread)
                + (traits.hasTheError() ? Ranking.ASKED_ERROR : 0)
                // One or two words are in many subjects. More of them name the thread.
                + (traits.wordsInSubject() == asked && asked >= MANY_WORDS ? Ranking.ASKED_SUBJECT : 0)
                + (traits.isSolved() ? Ranking.ASKED_SOLVED : 0);
    }

    /** Whether it shows that the archive has something on the question. Any words are found somewhere in its patches. */
    boolean convinces() {
        int held = traits.wordsInOpening();
        if (traits.hasTheError() || traits.wordsInSubject() == asked) {
            return true;
        } else if (!traits.isReport()) {
            return held > MANY_WORDS && held == asked;
        } else if (similarity != null) {
            return similarity >= Ranking.NEAR || (traits.hasAllInThread() && asked > 2);
        }
        return held >= MANY_WORDS || held * 2 > asked || traits.hasAllInThread();
    }

    /** Whether it is worth showing beside one that convinces. */
    boolean isPlausible() {
        return convinces()
                || hit.score() >= Ranking.FAIRLY_WORDED
                || (similarity != null && similarity >= Ranking.FAIRLY_NEAR);
    }

    /** Whether it was found for its meaning, and its opening has under a third of the words. */
    boolean lacksTheWords() {
        return similarity != null
                && similarity >= Ranking.FAIRLY_NEAR
                && traits.wordsInOpening() * 3 < asked
                && !traits.hasAllInThread()
                && !traits.hasTheError();
    }
}
