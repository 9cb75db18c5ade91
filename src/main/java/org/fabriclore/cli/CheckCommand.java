package org.fabriclore.cli;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.ingest.Check;
import picocli.CommandLine.Command;

@Command(
        name = "check",
        description = "Verify the corpus, and the index against it. Exits with 1 where either is damaged or stale.")
final class CheckCommand extends QueryCommand<CheckCommand.Faults> {
    record Faults(List<String> faults, boolean mendedByReindex) {}

    CheckCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    Faults ask() throws IOException {
        Check check = new Check(workspace.home(), workspace.backend());
        List<String> ofCorpus = check.corpusFaults();
        List<String> faults =
                Stream.concat(ofCorpus.stream(), check.indexFaults().stream()).toList();
        return new Faults(faults, !faults.isEmpty() && ofCorpus.isEmpty());
    }

    @Override
    void print(Faults found, Terminal terminal) {
        found.faults().forEach(terminal::line);
        if (found.faults().isEmpty()) {
            terminal.line("The index agrees with the corpus.");
        } else {
            terminal.line(
                    found.mendedByReindex()
                            ? "`fabriclore reindex` mends it."
                            : "Mend the corpus as said above, and then run `fabriclore reindex`.");
        }
    }

    @Override
    int exitStatus(Faults found) {
        return found.faults().isEmpty() ? 0 : 1;
    }
}
