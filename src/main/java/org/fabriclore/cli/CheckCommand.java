package org.fabriclore.cli;

import java.io.IOException;
import java.util.List;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.ingest.Check;
import picocli.CommandLine.Command;

@Command(
        name = "check",
        description = "Verify the index against the corpus. Exits with 1 where it is damaged or stale.")
final class CheckCommand extends QueryCommand<CheckCommand.Report> {
    record Report(List<String> faults) {}

    CheckCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    Report ask() throws IOException {
        return new Report(new Check(workspace.home(), workspace.backend()).faults());
    }

    @Override
    void print(Report report, Terminal terminal) {
        report.faults().forEach(terminal::line);
        terminal.line(
                report.faults().isEmpty() ? "The index agrees with the corpus." : "`fabriclore reindex` mends it.");
    }

    @Override
    int exitStatus(Report report) {
        return report.faults().isEmpty() ? 0 : 1;
    }
}
