package org.fabriclore.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The log of marks: append-only JSON lines, and the only data that cannot be fetched again. */
public final class Marks {

    private final Path file;

    Marks(Path file) {
        this.file = file;
    }

    /** Every mark, oldest first. */
    public List<Mark> read() throws IOException {
        List<Mark> marks = new ArrayList<>();
        List<String> lines = new String(finished(), UTF_8).lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            if (!lines.get(i).isBlank()) {
                marks.add(parse(lines.get(i), i + 1));
            }
        }
        return marks;
    }

    /** Returns once the mark is on disk. The log has a lock of its own, so no other work keeps a mark waiting. */
    public void append(Mark mark) throws IOException {
        try (WriterLock unused = WriterLock.forMarks(folder())) {
            // A loss stays on record until the owner has dealt with it.
            long lost = sizes().lostOf(file);
            write(mark);
            sizes().note(Map.of(file, Files.size(file) + lost));
        }
    }

    List<String> damage() throws IOException {
        List<String> damage = new ArrayList<>(sizes().log().damage());
        if (finished().length < Sizes.of(file)) {
            damage.add("The last line of " + file
                    + " is cut short, and that mark is not in force. Mend or remove the line.");
        }
        if (sizes().isShort(file)) {
            damage.add(file + " is shorter than it was, so marks are lost and hidden mail may show. Restore it from a"
                    + " backup. If you edited it yourself, `fabriclore reindex` accepts that.");
        }
        return damage;
    }

    Path file() {
        return file;
    }

    Sizes sizes() {
        return new Sizes(folder());
    }

    private Path folder() {
        return file.resolveSibling(".").normalize();
    }

    private void write(Mark mark) throws IOException {
        byte[] finished = finished();
        boolean open = finished.length > 0 && finished[finished.length - 1] != '\n';
        String line = MarkLine.of(mark);
        try (FileChannel log = FileChannel.open(file, CREATE, WRITE);
                FileChannel folder = FileChannel.open(folder(), READ)) {
            log.truncate(finished.length).position(finished.length);
            Disk.write(log, open ? "\n" + line : line);
            log.force(true);
            folder.force(true);
        }
    }

    /**
     * The log without a last line that a crash cut short: nobody was told that such a mark was made. A mark that was
     * once whole is another matter, since going on without it could show hidden mail.
     */
    private byte[] finished() throws IOException {
        byte[] log = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
        int lastLine = log.length;
        while (lastLine > 0 && log[lastLine - 1] != '\n') {
            lastLine--;
        }
        try {
            FlatJson.read(new String(log, lastLine, log.length - lastLine, UTF_8));
            return log;
        } catch (IOException cutShort) {
            if (lastLine < log.length && sizes().isShort(file)) {
                throw new HomeException(
                        file
                                + " is cut short, and marks are lost. Restore it from a backup, or mend or remove its last line.",
                        cutShort);
            }
            return Arrays.copyOf(log, lastLine);
        }
    }

    private Mark parse(String line, int number) throws HomeException {
        String damaged = "Line " + number + " of " + file + " is no mark. Mend or remove that line.";
        Map<String, String> fields;
        try {
            fields = FlatJson.read(line);
        } catch (IOException e) {
            throw new HomeException(damaged, e);
        }
        Corpus.requireKnownFormat(fields, file, MarkLine.FORMAT_OF_NOTES);
        return MarkLine.read(fields).orElseThrow(() -> new HomeException(damaged));
    }
}
