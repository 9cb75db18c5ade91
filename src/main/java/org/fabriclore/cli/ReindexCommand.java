package org.fabriclore.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.search.knowledge.Stats;
import picocli.CommandLine.Command;

@Command(
        name = "reindex",
        description = "Rebuild the index from the corpus. The old index answers until the new one is ready.")
record ReindexCommand(Workspace workspace) implements Callable<Integer> {
    @Override
    public Integer call() throws IOException {
        workspace.updater().rebuild();
        Stats stats = workspace.library().stats();
        workspace
                .terminal()
                .line(
                        "Indexed ",
                        ResultPrinter.count(stats.mails(), "mail"),
                        " in ",
                        ResultPrinter.count(stats.threads(), "thread"),
                        ".");
        workspace.fillVectors();
        return 0;
    }
}
