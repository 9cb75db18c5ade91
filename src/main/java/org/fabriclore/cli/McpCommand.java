package org.fabriclore.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.mcp.AssistantServer;
import picocli.CommandLine.Command;

@Command(
        name = "mcp",
        description = "Let an assistant search, match and read threads, by MCP on standard input and output.")
final class McpCommand implements Callable<Integer> {
    private final Workspace workspace;

    McpCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException {
        Terminal terminal = workspace.terminal();
        AssistantServer.serve(workspace.library(), Main.Version.number(), terminal.in(), terminal.out());
        return 0;
    }
}
