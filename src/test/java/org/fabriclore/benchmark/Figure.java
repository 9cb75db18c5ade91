package org.fabriclore.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** A measurement, which prints itself with its unit. */
interface Figure {
    /** What ratios are taken of. */
    double value();

    record Megabytes(double value) implements Figure {
        static Megabytes in(Path folder) throws IOException {
            try (Stream<Path> files = Files.walk(folder)) {
                return new Megabytes(
                        files.mapToLong(file -> file.toFile().length()).sum() / 1e6);
            }
        }

        @Override
        public String toString() {
            return Math.round(value) + " MB";
        }
    }
}
