package org.fabriclore.catalog;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the file system says of a database.
 *
 * @param identity differs for a file that was put in another's place
 * @param logBytes the size of its write-ahead log, which holds the latest commits
 */
record FileState(@Nullable Object identity, long bytes, FileTime changed, long logBytes) {

    /** Empty where there is no such file. */
    static Optional<FileState> of(Path file) throws IOException {
        try {
            BasicFileAttributes found = Files.readAttributes(file, BasicFileAttributes.class);
            long logBytes =
                    file.resolveSibling(file.getFileName() + "-wal").toFile().length();
            return Optional.of(new FileState(found.fileKey(), found.size(), found.lastModifiedTime(), logBytes));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    /** Writing only ever makes a database longer. */
    boolean grewFrom(FileState earlier) {
        return Objects.equals(identity, earlier.identity) && bytes >= earlier.bytes;
    }
}
