package org.fabriclore.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.fabriclore.archive.Archives;
import org.fabriclore.cli.terminal.ReceiptPrinter;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.corpus.Origin;
import org.fabriclore.ingest.Receipt;
import org.fabriclore.search.query.BadRequest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "ingest",
        description = "Add archive files or folders. Formats are told by content.",
        footer = {
            "%nReads " + Archives.FORMATS + ". Also reads public-inbox folders and their clones.",
            "%n  fabriclore ingest ~/mirror/general --list openib-general"
        })
final class IngestCommand implements Callable<Integer> {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "Files or folders. They are copied into the corpus.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--list",
            paramLabel = "NAME",
            description = "The list that the mail belongs to. Default: what the mail says, else the folder's name.")
    private @Nullable String list;

    @Option(
            names = "--base-url",
            paramLabel = "URL",
            description = "The web address of PATH, so that each mail links to its original page.")
    private @Nullable String baseUrl;

    @Option(names = "--verbose", description = "Name every skipped file.")
    private boolean verbose;

    private final Workspace workspace;

    IngestCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException {
        try {
            Origin unused = new Origin(list == null ? "mail" : list, true, baseUrl);
        } catch (IllegalArgumentException e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
        Terminal terminal = workspace.terminal();
        List<Path> present =
                paths.stream().filter(path -> !Files.notExists(path)).toList();
        paths.stream()
                .filter(Files::notExists)
                .forEach(path -> terminal.tell("fabriclore: No such file or folder: " + path));
        if (present.isEmpty()) {
            return 1;
        }
        Receipt receipt = workspace.updater().take(intake -> {
            for (Path path : present) {
                intake.add(path, list, baseUrl);
            }
        });
        new ReceiptPrinter(terminal).print(receipt, verbose);
        // Among other paths, as from a shell's *, one without mail is only a skipped file.
        receipt.barren()
                .forEach(path -> terminal.tell("No mail in " + path + ". fabriclore reads " + Archives.FORMATS + "."));
        workspace.fillVectors();
        return present.size() < paths.size() || receipt.barren().containsAll(present) ? 1 : 0;
    }
}
