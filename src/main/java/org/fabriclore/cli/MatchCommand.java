package org.fabriclore.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "match",
        description = "Find the threads that report the errors in a log.",
        footer = "%n  dmesg | fabriclore match")
final class MatchCommand extends QueryCommand<Matches> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Job output or a log. Default: standard input.")
    private @Nullable Path file;

    @Option(names = "--pick", paramLabel = "ID", description = "Of several errors in the log, look only for this one.")
    private @Nullable String pick;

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
    void print(Matches found, Terminal terminal) {
        new ResultPrinter(terminal).print(found, filters.request().offset());
    }
}
