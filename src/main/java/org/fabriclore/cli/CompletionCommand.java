package org.fabriclore.cli;

import org.fabriclore.cli.terminal.Terminal;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Print a completion script for bash and zsh.",
        footer = "%n  source <(fabriclore completion)")
record CompletionCommand(Terminal terminal, CommandLine root) implements Runnable {
    @Override
    public void run() {
        terminal.line(AutoComplete.bash("fabriclore", root));
    }
}
