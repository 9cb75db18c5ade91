package org.fabriclore.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.fabriclore.cli.terminal.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "export",
        description = "Print every mail as one line of JSON. Hidden mail and the sample are left out.")
final class ExportCommand implements Callable<Integer> {
    @Option(names = "--json", hidden = true)
    boolean alwaysJson;

    private final Workspace workspace;

    ExportCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException {
        Terminal terminal = workspace.terminal();
        workspace.library().export(mail -> {
            terminal.json(mail);
            terminal.requireWritten();
        });
        return 0;
    }
}
