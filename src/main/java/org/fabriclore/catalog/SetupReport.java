package org.fabriclore.catalog;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.Passage;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.TriedSetup;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.extract.setups.Setup;

/**
 * Somebody's word that an adapter, a stack or a distro works or fails.
 *
 * @param sentence the words that say so, or the error that shows it
 */
public record SetupReport(
        String threadId,
        String mailKey,
        int line,
        Outcome outcome,
        List<String> hcas,
        List<String> ofeds,
        List<String> distros,
        String sentence) {

    private static final int LONGEST_SENTENCE = 1000;

    public SetupReport(
            String threadId,
            String mailKey,
            int line,
            Outcome outcome,
            List<String> hcas,
            List<String> ofeds,
            List<String> distros) {
        this(threadId, mailKey, line, outcome, hcas, ofeds, distros, "");
    }

    static List<SetupReport> in(ThreadStudy study) {
        List<SetupReport> reports = new ArrayList<>();
        for (TriedSetup tried : TriedSetup.in(study)) {
            Setup setup = tried.setup();
            Passage passage = tried.mail().passage();
            SetupReport report = new SetupReport(
                    study.id(),
                    tried.mail().key(),
                    passage.lineOf(setup.start()),
                    setup.outcome(),
                    tried.values(FactKind.HCA),
                    tried.values(FactKind.OFED),
                    tried.values(FactKind.DISTRO),
                    passage.text().substring(setup.start(), Math.min(setup.end(), setup.start() + LONGEST_SENTENCE)));
            if (setup.outcome() != Outcome.UNKNOWN && !report.system().isEmpty()) {
                reports.add(report);
            }
        }
        return reports;
    }

    /** Its adapters, stacks and distros, in that order. */
    public List<ThreadCard.Tag> system() {
        List<ThreadCard.Tag> tags = new ArrayList<>();
        hcas.forEach(value -> tags.add(new ThreadCard.Tag(FactKind.HCA, value)));
        ofeds.forEach(value -> tags.add(new ThreadCard.Tag(FactKind.OFED, value)));
        distros.forEach(value -> tags.add(new ThreadCard.Tag(FactKind.DISTRO, value)));
        return tags;
    }
}
