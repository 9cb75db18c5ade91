package org.fabriclore.search.paste;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.index.ThreadDocument;

/** What orders threads that match a paste about equally well: a fix, a report, and a system like the user's. */
final class Bonuses {

    private static final float SOLVED = 0.6f;
    private static final float SUGGESTED = 0.2f;
    private static final float REPORT = 0.3f;

    /** Traces add up to higher scores than lines, and patches repeat the traces of the reports that they fix. */
    private static final float REPORT_OF_TRACE = 8;

    /** For each level that agrees: OFED, then OFED 1.4, then OFED 1.4.2. */
    private static final float SHARED_VALUE = 0.8f;

    private static final int MOST_VALUES = 24;

    private Bonuses() {}

    static List<Query> of(Paste paste, List<Fact> facts, Vocabulary vocabulary) {
        List<Query> bonuses = new ArrayList<>(List.of(
                new Query.Term(Field.STATUS, Status.SOLVED.key()).fixed(SOLVED),
                new Query.Term(Field.STATUS, Status.SUGGESTED.key()).fixed(SUGGESTED),
                new Query.Term(Field.KIND, ThreadKind.PROBLEM.key())
                        .fixed(paste.frames().isEmpty() ? REPORT : REPORT_OF_TRACE)));
        facts.stream()
                .filter(fact -> ThreadDocument.FACT_FACETS.containsKey(fact.kind()))
                .flatMap(fact -> vocabulary.lineage(fact.kind(), fact.value()).stream()
                        .map(value -> new Query.Term(Field.MENTIONS, value)))
                .distinct()
                .limit(MOST_VALUES)
                .forEach(value -> bonuses.add(value.fixed(SHARED_VALUE)));
        return bonuses;
    }
}
