package org.fabriclore.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.cli.terminal.ThreadPrinter;
import org.fabriclore.search.paste.Extraction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "extract",
        description = "List the adapters, versions, setups and errors in a text.",
        footer = "%n  ibv_devinfo | fabriclore extract")
final class ExtractCommand extends QueryCommand<Extraction> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "Default: standard input.")
    private @Nullable Path file;

    ExtractCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    Extraction ask() throws IOException {
        return Extraction.of(read(file), workspace.snapshots().vocabulary());
    }

    @Override
    void print(Extraction found, Terminal terminal) {
        new ThreadPrinter(terminal).print(found);
    }
}
