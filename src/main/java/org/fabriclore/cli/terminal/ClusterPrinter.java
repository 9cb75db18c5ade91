package org.fabriclore.cli.terminal;

import org.fabriclore.search.cluster.CheckedState;
import org.fabriclore.search.cluster.PastedSystem;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.results.SystemComparison;
import org.jspecify.annotations.Nullable;

/** Prints what a paste says of its own cluster. */
record ClusterPrinter(Terminal terminal) {
    private static final String BELOW = "        ";

    void print(Matches found) {
        for (CheckedState check : found.checks()) {
            terminal.line("State:  ", Styled.bad(check.title()), Styled.dim("  (" + check.id() + ")"));
            check.line().lines().forEach(line -> terminal.line(BELOW, Styled.dim(line)));
            terminal.line(BELOW, check.advice().meaning());
            check.advice().checkFirst().forEach(step -> terminal.line(BELOW, "- ", step));
            check.threads()
                    .forEach(thread ->
                            terminal.line(BELOW, "The cause in: ", thread.title(), " ", Styled.link(thread.url())));
        }
        String system = PastedSystem.inWords(found.facts());
        if (!system.isEmpty()) {
            terminal.line("System: ", system);
        }
        if (found.systemCommand() != null && found.total() > 0) {
            terminal.line(Styled.dim("To compare systems, add the output of: " + found.systemCommand()));
        }
    }

    void print(@Nullable SystemComparison compared, String indent) {
        if (compared != null && !compared.systemSame().isEmpty()) {
            terminal.line(indent, "same:     ", compared.same());
        }
        if (compared != null && !compared.systemDiffers().isEmpty()) {
            terminal.line(indent, "differs:  ", compared.differences());
        }
    }
}
