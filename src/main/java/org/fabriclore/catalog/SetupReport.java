package org.fabriclore.catalog;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.facts.FactKind;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.extract.setups.Setup;

/** Somebody's word that a stack works or fails on a distro. */
public record SetupReport(
        String threadId,
        String mailKey,
        int line,
        Outcome outcome,
        List<String> hcas,
        List<String> ofeds,
        List<String> distros) {

    static List<SetupReport> in(ThreadStudy study) {
        List<SetupReport> reports = new ArrayList<>();
        for (MailStudy mail : study.mails()) {
            for (Setup setup : mail.setups()) {
                List<String> ofeds = values(setup, FactKind.OFED);
                List<String> distros = values(setup, FactKind.DISTRO);
                if (setup.outcome() != Outcome.UNKNOWN && !(ofeds.isEmpty() && distros.isEmpty())) {
                    int line = mail.passage().lineOf(setup.start());
                    reports.add(new SetupReport(
                            study.id(),
                            mail.key(),
                            line,
                            setup.outcome(),
                            values(setup, FactKind.HCA),
                            ofeds,
                            distros));
                }
            }
        }
        return reports;
    }

    private static List<String> values(Setup setup, FactKind kind) {
        return setup.facts().stream()
                .filter(fact -> fact.kind() == kind)
                .map(fact -> fact.value())
                .distinct()
                .toList();
    }
}
