package org.fabriclore.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.report.TicketReport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "match",
        description = "Find the threads that report the errors in a log, and check any ibstat or ulimit output in it.",
        footer = "%n  dmesg | fabriclore match")
final class MatchCommand extends QueryCommand<Matches> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Job output or a log. Default: standard input.")
    private @Nullable Path file;

    @Option(names = "--pick", paramLabel = "ID", description = "Of several errors in the log, look only for this one.")
    private @Nullable String pick;

    @Option(names = "--report", description = "Print text for a ticket: the error, system, checks and best fixes.")
    private boolean report;

    @Mixin
    private final FilterOptions filters = new FilterOptions();

    MatchCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    Matches ask() throws IOException {
        Request request = filters.request();
        String paste = read(file);
        return workspace.library().match(paste, pick, request);
    }

    @Override
    int exitStatus(Matches found) {
        return filters.exitStatus(found.total() > 0 || !found.checks().isEmpty());
    }

    @Override
    void print(Matches found, Terminal terminal) throws IOException {
        if (report) {
            terminal.line(TicketReport.of(found, workspace.quietLibrary()).stripTrailing());
            return;
        }
        new ResultPrinter(terminal).print(found, filters.request().offset());
    }
}
