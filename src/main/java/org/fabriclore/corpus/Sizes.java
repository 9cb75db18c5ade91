package org.fabriclore.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** How long the files below a folder were when they were stored. It is what tells that one was cut short, or lost. */
final class Sizes {
    private final Path folder;
    private final LineLog log;

    Sizes(Path folder) {
        this.folder = folder;
        log = new LineLog(folder.resolve("sizes.jsonl"), Set.of("file", "bytes"));
    }

    LineLog log() {
        return log;
    }

    Map<Path, Long> read() throws IOException {
        Map<Path, Long> sizes = new TreeMap<>();
        for (Map<String, String> line : log.read()) {
            try {
                sizes.put(
                        folder.resolve(line.getOrDefault("file", "")), Long.parseLong(line.getOrDefault("bytes", "")));
            } catch (IllegalArgumentException noFileOrNoNumber) {
                // The file then counts as new, and its size is noted again.
            }
        }
        return sizes;
    }

    void note(Map<Path, Long> sizes) throws IOException {
        log.append(
                sizes.entrySet().stream()
                        .map(size -> Map.of(
                                "file",
                                folder.relativize(size.getKey()).toString(),
                                "bytes",
                                size.getValue().toString()))
                        .toList(),
                false);
    }

    boolean isShort(Path file) throws IOException {
        return lostOf(file) > 0;
    }

    /** How many bytes a file lacks. */
    long lostOf(Path file) throws IOException {
        // In this order, since a file grows before its size is noted.
        long noted = read().getOrDefault(file, 0L);
        return Math.max(0, noted - of(file));
    }

    /** 0 for a file that is not there. */
    static long of(Path file) throws IOException {
        try {
            return Files.size(file);
        } catch (NoSuchFileException e) {
            return 0;
        }
    }
}
