package org.fabriclore.cli;

import java.io.IOException;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.knowledge.Stats;
import picocli.CommandLine.Command;

@Command(name = "stats", description = "Count the mail, threads and errors in the archive.")
final class StatsCommand extends QueryCommand<Stats> {
    StatsCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    Stats ask() throws IOException {
        return workspace.library().stats();
    }

    @Override
    void print(Stats stats, Terminal terminal) {
        new ResultPrinter(terminal).print(stats);
    }
}
