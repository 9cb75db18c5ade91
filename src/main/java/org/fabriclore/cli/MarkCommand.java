package org.fabriclore.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.fabriclore.corpus.Mark;
import org.fabriclore.search.Library;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The owner's corrections. They are kept in the corpus, and so outlive any index. */
abstract class MarkCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MESSAGE-ID", description = "The mail's Message-ID or permalink.")
    private String id = "";

    @Option(names = "--undo", description = "Take the mark back.")
    private boolean undo;

    private final Workspace workspace;

    MarkCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    abstract Mark.Action action(boolean undo);

    @Override
    public Integer call() throws IOException {
        Library library = workspace.quietLibrary();
        String key = library.locateEvenHidden(id)
                .orElseThrow(() -> new IOException("This archive has no mail '" + id + "'."))
                .mailKey();
        Mark.Action action = action(undo);
        if (action == Mark.Action.ACCEPT && library.locate(id).isEmpty()) {
            throw new IOException("That mail is hidden. `fabriclore hide --undo` brings it back.");
        }
        workspace.updater().mark(new Mark(action, key));
        String done = switch (action) {
            case ACCEPT -> "Accepted as the answer: ";
            case UNACCEPT -> "No longer accepted: ";
            case HIDE -> "Hidden: ";
            case UNHIDE -> "Shown again: ";
            default -> throw new IllegalStateException(action + " is no mark on a mail.");
        };
        workspace.terminal().line(done, key);
        return 0;
    }

    @Command(name = "accept", description = "Mark a mail as its thread's answer.")
    static final class Accept extends MarkCommand {
        Accept(Workspace workspace) {
            super(workspace);
        }

        @Override
        Mark.Action action(boolean undo) {
            return undo ? Mark.Action.UNACCEPT : Mark.Action.ACCEPT;
        }
    }

    @Command(
            name = "hide",
            description = "Take a mail down from pages, search, feeds and export. It stays in the corpus.")
    static final class Hide extends MarkCommand {
        Hide(Workspace workspace) {
            super(workspace);
        }

        @Override
        Mark.Action action(boolean undo) {
            return undo ? Mark.Action.UNHIDE : Mark.Action.HIDE;
        }
    }
}
