package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.LineLog;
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
    private record FileNote(State state, String label, Validators validators) {}

    private static final FileNote NOTHING = new FileNote(State.UNKNOWN, "", Validators.NONE);

    private final Path folder;
    private final LineLog log;
    private final Map<String, FileNote> notes = new LinkedHashMap<>();

    /** Where the notes on one source of a list are kept. */
    static Path folderOf(Corpus corpus, String list, String source) {
        return corpus.root().resolve("sync").resolve(list + "-" + Digests.hex(source, 8));
    }

    Journal(Path folder) throws IOException {
        this.folder = folder;
        log = new LineLog(folder.resolve("journal.jsonl"), Set.of("name", "state", "label", "etag", "modified"));
        log.read().forEach(this::recall);
    }

    private void recall(Map<String, String> line) {
        Validators validators = new Validators(line.getOrDefault("etag", ""), line.getOrDefault("modified", ""));
        for (State state : State.values()) {
            if (state.name().equals(line.get("state"))) {
                notes.put(
                        line.getOrDefault("name", ""), new FileNote(state, line.getOrDefault("label", ""), validators));
            }
        }
    }

    Validators validators(String name) {
        return noteOf(name).validators();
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
        append(name, new FileNote(noteOf(name).state(), labelOf(name), validators));
    }

    void set(String name, State state, String label) throws IOException {
        append(name, new FileNote(state, label, validators(name)));
    }

    private FileNote noteOf(String name) {
        return notes.getOrDefault(name, NOTHING);
    }

    private void append(String name, FileNote note) throws IOException {
        if (!note.equals(noteOf(name))) {
            Files.createDirectories(folder);
            Map<String, String> line = Map.of(
                    "name", name,
                    "state", note.state().name(),
                    "label", note.label(),
                    "etag", note.validators().etag(),
                    "modified", note.validators().modified());
            log.append(List.of(line), false);
            notes.put(name, note);
        }
    }
}
