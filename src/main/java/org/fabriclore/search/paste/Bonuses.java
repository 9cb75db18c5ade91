package org.fabriclore.search.paste;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.search.cluster.PastedSystem;
import org.fabriclore.search.query.Ranking;

/** What orders threads that match a paste about equally well: a fix, a report, and a system like the user's. */
final class Bonuses {

    private Bonuses() {}

    static List<Query> of(PasteClues paste, PastedSystem system) {
        List<Query> bonuses = new ArrayList<>(List.of(
                new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(Ranking.PASTE_SOLVED),
                new Query.Term(Field.STATUS, Status.SUGGESTED.key()).fixed(Ranking.PASTE_SUGGESTED),
                new Query.Term(Field.KIND, ThreadKind.PROBLEM.key())
                        .fixed(paste.frames().isEmpty() ? Ranking.REPORT : Ranking.REPORT_OF_TRACE)));
        bonuses.addAll(system.bonuses());
        // Between threads with the same error, the system says more than how often they repeat its words.
        paste.sought()
                .filter(error -> PastedSystem.isNamedIn(system.facts()))
                .ifPresent(error -> bonuses.add(
                        Query.allOf(List.of(PasteQuery.signature(error).fixed(0), Query.anyOf(system.bonuses())))
                                .boost(Ranking.SYSTEM_AMONG_SAME)));
        return bonuses;
    }
}
