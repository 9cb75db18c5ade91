package org.fabriclore.cli;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.sync.SyncReport;

/** The last words of a sync, whose log can be hours long: for each source what came, what failed, and what to do. */
final class SyncSummary {

    private record Synced(String list, String address, SyncReport report, long added) {}

    private final Terminal terminal;
    private final List<Synced> sources = new ArrayList<>();

    SyncSummary(Terminal terminal) {
        this.terminal = terminal;
    }

    void add(String list, String address, SyncReport report, long added) {
        sources.add(new Synced(list, address, report, added));
    }

    boolean isComplete() {
        return incomplete().isEmpty();
    }

    /** A single source that went well has said all already. */
    void print() {
        if (sources.size() > 1 || !isComplete()) {
            terminal.tell("Summary:");
            sources.forEach(this::print);
        }
        if (!isComplete()) {
            terminal.tell("fabriclore: Not complete: " + String.join(", ", incomplete())
                    + ". What was fetched is kept, and the next sync goes on from there.");
        }
    }

    private void print(Synced source) {
        SyncReport report = source.report();
        List<String> failures = report.failures();
        terminal.tell("  " + source.list() + " from " + source.address());
        terminal.tell("    Came: " + ResultPrinter.count(source.added(), "new mail")
                + (report.removed() == 0 ? "" : "; " + report.removed() + " removed there, and so here"));
        if (!failures.isEmpty()) {
            terminal.tell("    Failed: " + failures.get(0)
                    + (failures.size() == 1 ? "" : ", and " + (failures.size() - 1) + " more"));
        }
        report.remedies().forEach(remedy -> terminal.tell("    To do: " + remedy));
    }

    private List<String> incomplete() {
        return sources.stream()
                .filter(source -> !source.report().failures().isEmpty())
                .map(Synced::list)
                .distinct()
                .toList();
    }
}
