package org.fabriclore.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.cli.Main;
import org.fabriclore.cli.terminal.Terminal;

/** A home in a temporary folder, driven through the command line inside this process. */
public record TestHome(Path folder, boolean meaning) {

    /** Makes no vectors, which would cost most tests more than all else that they do. */
    public TestHome(Path folder) {
        this(folder, false);
    }

    public Map<String, String> environment() {
        return Map.of("FABRICLORE_HOME", root().toString(), "FABRICLORE_MEANING", meaning ? "on" : "off");
    }

    public Path root() {
        return folder.resolve("home");
    }

    public Run run(String... args) {
        return piping("", args);
    }

    public Run piping(String input, String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintWriter(out),
                new PrintWriter(err),
                false,
                false);
        int status = Main.run(terminal, environment(), args);
        return new Run(status, out.toString(), err.toString());
    }

    /** Writes the letters to an mbox of this name, outside the home. */
    public Path write(String name, List<Letter> letters) throws IOException {
        return Letter.mbox(folder.resolve("incoming").resolve(name), letters);
    }

    /** Returns the receipt. */
    public String ingest(String name, List<Letter> letters) throws IOException {
        return run("ingest", write(name, letters).toString(), "--list", "fabric")
                .text();
    }

    public String ingest(Letter... letters) throws IOException {
        return ingest(letters[0].id() + ".mbox", List.of(letters));
    }

    public JsonNode search(String... args) {
        return run(Stream.concat(Stream.of("search", "--json"), Stream.of(args)).toArray(String[]::new))
                .json();
    }

    /** The best mail of each result, by the name that its {@link Letter} was given. */
    public List<String> found(String... args) {
        return Run.each(search(args).get("results"), "message_id").stream()
                .map(id -> id.replace("@example.org", ""))
                .toList();
    }

    /** All that can be seen of the home. Two homes with the same mail and marks must agree on it. */
    public String state() {
        return run("export").text()
                + run("stats", "--json").text()
                + run("search", "--json", "--limit", "100").text();
    }

    /** The folder of the index that is in use. */
    public Path generation() throws IOException {
        return root().resolve("index")
                .resolve(Files.readAllLines(root().resolve("index/current")).get(1));
    }
}
