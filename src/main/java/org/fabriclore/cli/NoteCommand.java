package org.fabriclore.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.fabriclore.corpus.Mark;
import org.fabriclore.search.Curator;
import org.fabriclore.search.query.BadRequest;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "note",
        description = "Add your own words to a thread or an error.",
        footer = "%n  fabriclore note 3f9a1c07be52 \"Here the image lacked the limits file.\"")
final class NoteCommand implements Callable<Integer> {

    @Parameters(
            index = "0",
            paramLabel = "ID",
            description = "A thread id, a Message-ID, an error's id, or a permalink.")
    private String id = "";

    @Parameters(index = "1..*", paramLabel = "TEXT", description = "The note.")
    private List<String> words = new ArrayList<>();

    @Option(names = "--undo", description = "Take the latest note back.")
    private boolean undo;

    private final Workspace workspace;

    NoteCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException {
        if (undo != words.isEmpty()) {
            throw new BadRequest("Give either the text of a note, or --undo.");
        }
        Curator curator = new Curator(workspace.quietLibrary());
        Mark mark = (undo ? curator.undoNote(id) : curator.note(id, String.join(" ", words)))
                .orElseThrow(() -> new IOException("This archive has no thread, mail or error '" + id + "'."));
        workspace.updater().mark(mark);
        workspace
                .terminal()
                .line(
                        undo ? "Took back the latest note on " : "Noted on ",
                        mark.isOnError() ? "error " : "the thread of ",
                        mark.messageId());
        return 0;
    }
}
