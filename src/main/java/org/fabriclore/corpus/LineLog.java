package org.fabriclore.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** An append-only file of JSON lines that the program keeps for itself. A damaged line costs only that line. */
public record LineLog(Path file, Set<String> fields) {

    /** The whole lines, oldest first. */
    public List<Map<String, String>> read() throws IOException {
        return lines().stream().map(this::parse).flatMap(Optional::stream).toList();
    }

    List<String> damage() throws IOException {
        List<String> lines = lines();
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isBlank() && parse(lines.get(i)).isEmpty())
                .mapToObj(i -> "Line " + (i + 1) + " of " + file
                        + " is damaged. Restore the file from a backup, or remove that line.")
                .toList();
    }

    /** With {@code force}, it returns once the lines are on disk. */
    public void append(List<Map<String, String>> lines, boolean force) throws IOException {
        if (lines.isEmpty()) {
            return;
        }
        StringBuilder text = new StringBuilder(endsOpen() ? "\n" : "");
        for (Map<String, String> line : lines) {
            text.append(FlatJson.line(line));
        }
        try (FileChannel log = FileChannel.open(file, CREATE, WRITE, APPEND)) {
            Disk.write(log, text.toString());
            if (force) {
                log.force(true);
            }
        }
    }

    private boolean endsOpen() throws IOException {
        if (Files.notExists(file)) {
            return false;
        }
        try (FileChannel log = FileChannel.open(file, READ)) {
            ByteBuffer last = ByteBuffer.allocate(1);
            return log.read(last, Math.max(0, log.size() - 1)) == 1 && last.get(0) != '\n';
        }
    }

    private List<String> lines() throws IOException {
        return Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
    }

    private Optional<Map<String, String>> parse(String line) {
        try {
            return Optional.of(FlatJson.read(line))
                    .filter(found -> found.keySet().containsAll(fields));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }
}
