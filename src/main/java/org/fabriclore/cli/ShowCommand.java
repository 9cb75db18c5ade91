package org.fabriclore.cli;

import java.io.IOException;
import java.util.List;
import org.fabriclore.catalog.Threads;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.cli.terminal.ThreadPrinter;
import org.fabriclore.search.Library;
import org.fabriclore.search.thread.Citation;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.search.thread.ThreadView;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "show",
        description = "Print one thread, or a citation of its answer.",
        footer = "%n  fabriclore show 3f9a1c07be52 --cite")
final class ShowCommand extends QueryCommand<ThreadView> {
    @Parameters(
            paramLabel = "ID",
            description = "A thread id, a Message-ID, a permalink or an original archive's address.")
    private String id = "";

    @Option(names = "--whole", description = "Do not fold quotes and signatures.")
    private boolean whole;

    @Option(names = "--cite", description = "Print text for a reply. A thread's first mail stands for its answer.")
    private boolean cite;

    @Option(names = "--markdown", description = "Cite in Markdown.")
    private boolean markdown;

    @Option(names = "--lines", paramLabel = "3-7", description = "Cite these lines of the mail.")
    private @Nullable String lines;

    ShowCommand(Workspace workspace) {
        super(workspace);
    }

    @Override
    ThreadView ask() throws IOException {
        Library library = workspace.library();
        return library.thread(library.locate(id).map(Threads.Location::threadId).orElse(id))
                .orElseThrow(this::unknown);
    }

    @Override
    void print(ThreadView thread, Terminal terminal) throws IOException {
        if (cite || markdown || lines != null) {
            Citation citation = workspace
                    .quietLibrary()
                    .cite(id, lines == null ? null : Lines.parse(lines))
                    .orElseThrow(this::unknown);
            terminal.line(Citation.reply(List.of(citation), markdown ? Citation.Style.MARKDOWN : Citation.Style.TEXT)
                    .stripTrailing());
        } else {
            new ThreadPrinter(terminal).print(thread, whole);
        }
    }

    private IOException unknown() {
        return new IOException("This archive has no thread or mail '" + id + "'.");
    }
}
