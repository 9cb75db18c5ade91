package org.fabriclore.cli;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.sync.SyncReport;

/** The last words of a sync, whose log can be hours long: for each source what came, what failed, and what to do. */
final class SyncSummary {

    private record Outcome(String list, String address, SyncReport report, long added) {}

    private final Terminal terminal;
    private final List<Outcome> outcomes = new ArrayList<>();

    SyncSummary(Terminal terminal) {
        this.terminal = terminal;
    }

    void add(String list, String address, SyncReport report, long added) {
        outcomes.add(new Outcome(list, address, report, added));
    }

    boolean isComplete() {
        return incomplete().isEmpty();
    }

    /** A single source that went well has said all already. */
    void print() {
        if (outcomes.size() > 1 || !isComplete()) {
            terminal.tell("Summary:");
            outcomes.forEach(this::print);
        }
        if (!isComplete()) {
            terminal.tell("fabriclore: Not complete: " + String.join(", ", incomplete())
                    + ". What was fetched is kept, and the next sync goes on from there.");
        }
    }

    private void print(Outcome outcome) {
        SyncReport report = outcome.report();
        List<String> failures = report.failures();
        terminal.tell("  " + outcome.list() + " from " + outcome.address());
        terminal.tell("    Came: " + ResultPrinter.count(outcome.added(), "new mail")
                + (report.removed() == 0 ? "" : "; " + report.removed() + " removed there, and so here"));
        if (!failures.isEmpty()) {
            terminal.tell("    Failed: " + failures.get(0)
                    + (failures.size() == 1 ? "" : ", and " + (failures.size() - 1) + " more"));
        }
        report.remedies().forEach(remedy -> terminal.tell("    To do: " + remedy));
    }

    private List<String> incomplete() {
        return outcomes.stream()
                .filter(outcome -> !outcome.report().failures().isEmpty())
                .map(Outcome::list)
                .distinct()
                .toList();
    }
}
