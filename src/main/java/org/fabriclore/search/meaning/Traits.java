package org.fabriclore.search.meaning;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.search.query.AskedWords;
import org.fabriclore.search.query.Question;
import org.fabriclore.search.query.TextQueries;

/**
 * What a thread is, and how much of a question it holds. A backend returns only scores, so each trait adds its own bit
 * to the score of one query.
 */
record Traits(int bits) {
    /** The bits below this one count the words in the subject or the first mail, and the next six those in the subject. */
    private static final int IN_SUBJECT = 1 << 6;

    private static final int REPORT = 1 << 12;
    private static final int SOLVED = 1 << 13;
    private static final int ERROR = 1 << 14;
    private static final int ALL_IN_THREAD = 1 << 15;

    /** Only a short question can be found whole, and a longer one would only make the query slower. */
    private static final int MOST_FOUND_WHOLE = 16;

    static List<Query> clauses(Question question) {
        AskedWords words = question.words();
        List<Query> clauses = new ArrayList<>(List.of(
                TextQueries.REPORTS.fixed(REPORT),
                new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(SOLVED),
                withAnErrorOf(question).fixed(ERROR)));
        words.eachIn(Field.SUBJECT, Field.QUESTION).forEach(word -> clauses.add(word.fixed(1)));
        words.eachIn(Field.SUBJECT).forEach(word -> clauses.add(word.fixed(IN_SUBJECT)));
        if (words.size() <= MOST_FOUND_WHOLE) {
            clauses.add(Query.allOf(words.eachIn(Field.SUBJECT, Field.QUESTION, Field.ANSWER, Field.REPLIES))
                    .fixed(ALL_IN_THREAD));
        }
        return clauses;
    }

    static Query withAnErrorOf(Question question) {
        return Query.anyOf(question.errors().stream()
                .<Query>map(id -> new Query.Term(Field.ERROR, id))
                .toList());
    }

    int wordsInOpening() {
        return bits % IN_SUBJECT;
    }

    int wordsInSubject() {
        return bits % REPORT / IN_SUBJECT;
    }

    boolean isReport() {
        return (bits & REPORT) != 0;
    }

    boolean isSolved() {
        return (bits & SOLVED) != 0;
    }

    boolean hasTheError() {
        return (bits & ERROR) != 0;
    }

    boolean hasAllInThread() {
        return (bits & ALL_IN_THREAD) != 0;
    }
}
