package org.fabriclore.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.fabriclore.catalog.Threads;
import org.fabriclore.cli.terminal.ResultPrinter;
import org.fabriclore.corpus.Mark;
import org.fabriclore.search.Curator;
import org.fabriclore.search.Library;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.thread.Identity;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The owner's corrections. They are kept in the corpus, and so outlive any index. */
abstract class MarkCommand implements Callable<Integer> {
    @Parameters(paramLabel = "MESSAGE-ID", description = "The mail's Message-ID or permalink.")
    String id = "";

    @Option(names = "--undo", description = "Take the mark back.")
    boolean undo;

    private final Workspace workspace;

    MarkCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    abstract Mark mark(Library library, Threads.Location mail) throws IOException;

    /** What to tell the owner, before the Message-ID. */
    abstract String done();

    /** What else the owner may want to do, now that the mark is made. */
    Optional<String> advice(Library library, Threads.Location mail) throws IOException {
        return Optional.empty();
    }

    @Override
    public Integer call() throws IOException {
        Library library = workspace.quietLibrary();
        Threads.Location mail = library.locateEvenHidden(id)
                .orElseThrow(() -> new IOException("This archive has no mail '" + id + "'."));
        workspace.updater().mark(mark(library, mail));
        workspace.terminal().line(done(), mail.mailKey());
        advice(library, mail).ifPresent(workspace.terminal()::tell);
        return 0;
    }

    @Command(name = "accept", description = "Mark a mail as its thread's answer.")
    static final class Accept extends MarkCommand {
        @Option(names = "--lines", paramLabel = "3-7", description = "Show just these lines of it as the answer.")
        private @Nullable String lines;

        Accept(Workspace workspace) {
            super(workspace);
        }

        @Override
        Mark mark(Library library, Threads.Location mail) throws IOException {
            if (undo) {
                return new Mark(Mark.Action.UNACCEPT, mail.mailKey());
            }
            if (library.locate(id).isEmpty()) {
                throw new IOException("That mail is hidden. `fabriclore hide --undo` brings it back.");
            }
            return new Curator(library).accept(mail, lines == null ? null : Lines.parse(lines));
        }

        @Override
        String done() {
            return undo ? "No longer accepted: " : "Accepted as the answer: ";
        }
    }

    @Command(
            name = "hide",
            description = "Take a mail down from pages, search, feeds and export. It stays in the corpus.")
    static final class Hide extends MarkCommand {
        @Option(names = "--quotes", description = "Also blank the lines that replies quote of it.")
        private boolean quotes;

        Hide(Workspace workspace) {
            super(workspace);
        }

        @Override
        Mark mark(Library library, Threads.Location mail) {
            Mark.Action hide = quotes ? Mark.Action.HIDE_QUOTES : Mark.Action.HIDE;
            return new Mark(undo ? Mark.Action.UNHIDE : hide, mail.mailKey());
        }

        @Override
        Optional<String> advice(Library library, Threads.Location mail) throws IOException {
            long quoting = undo ? 0 : new Curator(library).quotesOf(mail);
            return quoting == 0
                    ? Optional.empty()
                    : Optional.of("It is still quoted in " + ResultPrinter.count(quoting, "mail")
                            + ". `fabriclore hide --quotes " + Identity.shortId(mail.mailKey())
                            + "` blanks those lines.");
        }

        @Override
        String done() {
            return undo ? "Shown again: " : "Hidden: ";
        }
    }
}
