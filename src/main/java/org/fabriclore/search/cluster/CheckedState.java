package org.fabriclore.search.cluster;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.checks.StateFault;
import org.fabriclore.extract.errors.Advice;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.snapshot.Snapshot;
import org.fabriclore.text.Text;

/**
 * A fault in the state that a paste shows.
 *
 * @param line of the paste
 * @param threads a few whose answer names this state as the cause, the solved ones first
 */
public record CheckedState(String id, String title, String line, Advice advice, List<Result> threads) {
    private static final int MOST_THREADS = 3;
    private static final int MOST_READ = 100;

    /** Empty for a healthy state. */
    public static List<CheckedState> in(String paste, Snapshot snapshot, Permalinks links) throws IOException {
        List<CheckedState> checks = new ArrayList<>();
        for (StateFault fault : StateFault.in(Text.of(paste))) {
            checks.add(new CheckedState(
                    fault.id(), fault.title(), fault.line(), fault.advice(), causedBy(fault, snapshot, links)));
        }
        return checks;
    }

    /** The index finds answers with the words; only the lines that state the fix can say that this was the cause. */
    private static List<Result> causedBy(StateFault fault, Snapshot snapshot, Permalinks links) throws IOException {
        Query answered = Query.anyOf(fault.causeWords().stream()
                .map(words -> Query.sequence(Field.ANSWER, Analyzer.terms(words)))
                .toList());
        Query query = Query.allOf(List.of(answered, new Query.Term(Field.KIND, ThreadKind.PROBLEM.key())))
                .lifted(List.of(new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(Ranking.CAUSE_CONFIRMED)));
        List<Result> threads = new ArrayList<>();
        for (Hits.Hit hit :
                snapshot.searcher().search(Search.top(query, MOST_READ)).hits()) {
            ThreadCard card = snapshot.catalog().findings().card(hit.threadId()).orElse(null);
            ThreadCard.Answer answer = card == null ? null : card.answer();
            if (card != null && answer != null && fault.isBlamedIn(answer.text())) {
                threads.add(Result.of(card, answer.key(), links));
            }
            if (threads.size() == MOST_THREADS) {
                break;
            }
        }
        return threads;
    }
}
