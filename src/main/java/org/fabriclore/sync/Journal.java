package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.mail.Digests;

/**
 * What earlier syncs learnt of an archive's files: JSON lines, of which the last for a name counts. A line is written
 * after the work that it records, so a lost or torn one only costs a request.
 */
final class Journal {

    enum State {
        UNKNOWN,
        /** A mail's page links to it. */
        WANTED,
        /** The archive does not have it, or has no mail in it. */
        GONE,
        /** Complete, and from a period that is over. */
        SETTLED
    }

    /** @param label what the archive's index said of it, such as its size, when it was settled */
    private record Note(String name, State state, String label, String etag, String modified) {}

    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES);

    private final Path file;
    private final Map<String, Note> notes = new LinkedHashMap<>();
    private boolean torn;

    /** Where the notes on one source of a list are kept. */
    static Path folderOf(Corpus corpus, String list, String source) {
        return corpus.root().resolve("sync").resolve(list + "-" + Digests.hex(source, 8));
    }

    Journal(Path folder) throws IOException {
        this.file = folder.resolve("journal.jsonl");
        String text = Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        torn = !text.isEmpty() && !text.endsWith("\n");
        text.lines().filter(line -> line.startsWith("{")).forEach(this::recall);
    }

    private void recall(String line) {
        try {
            Note note = JSON.readValue(line, Note.class);
            notes.put(note.name(), note);
        } catch (JacksonException tornByACrash) {
            // Its file is asked for again.
        }
    }

    Validators validators(String name) {
        return new Validators(noteOf(name).etag(), noteOf(name).modified());
    }

    boolean is(String name, State state, String label) {
        return noteOf(name).state() == state && noteOf(name).label().equals(label);
    }

    String labelOf(String name) {
        return noteOf(name).label();
    }

    List<String> wanted() {
        return notes.keySet().stream()
                .filter(name -> is(name, State.WANTED, ""))
                .toList();
    }

    void set(String name, Validators validators) throws IOException {
        Note old = noteOf(name);
        append(new Note(name, old.state(), old.label(), validators.etag(), validators.modified()));
    }

    void set(String name, State state, String label) throws IOException {
        Note old = noteOf(name);
        append(new Note(name, state, label, old.etag(), old.modified()));
    }

    private Note noteOf(String name) {
        return notes.getOrDefault(name, new Note(name, State.UNKNOWN, "", "", ""));
    }

    private void append(Note note) throws IOException {
        if (!note.equals(noteOf(note.name()))) {
            Files.createDirectories(file.resolveSibling(".").normalize());
            Files.writeString(file, (torn ? "\n" : "") + JSON.writeValueAsString(note) + "\n", CREATE, APPEND);
            torn = false;
            notes.put(note.name(), note);
        }
    }
}
