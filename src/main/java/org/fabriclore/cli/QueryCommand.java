package org.fabriclore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.search.query.Request;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that asks the library one thing, and prints the answer for people or as the API's JSON. */
abstract class QueryCommand<T> implements Callable<Integer> {
    @Option(names = "--json", order = 50, description = "Print JSON, as the API does.")
    private boolean json;

    final Workspace workspace;

    QueryCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    abstract T ask() throws IOException;

    abstract void print(T answer, Terminal terminal) throws IOException;

    int exitStatus(T answer) {
        return 0;
    }

    @Override
    public final Integer call() throws IOException {
        T answer = ask();
        if (json) {
            workspace.terminal().json(answer);
        } else {
            print(answer, workspace.terminal());
        }
        return exitStatus(answer);
    }

    /** The text of a file, or of standard input where there is none or it is {@code -}. */
    final String read(@Nullable Path file) throws IOException {
        if (file != null && Files.isDirectory(file)) {
            throw new IOException(file + " is a folder. Give one file, or pipe several in.");
        }
        try (InputStream in = file == null || file.toString().equals("-")
                ? workspace.terminal().in()
                : Files.newInputStream(file)) {
            byte[] text = in.readNBytes(Request.LARGEST_PASTE_BYTES + 1);
            if (text.length > Request.LARGEST_PASTE_BYTES) {
                throw new IOException(Request.PASTE_TOO_LARGE);
            }
            return new String(text, UTF_8);
        }
    }
}
