package org.fabriclore.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.archive.Found;

/** The inputs that a fuzzer starts from. It would hardly hit on a format or a phrase by chance. */
public final class Seeds {

    private Seeds() {}

    /** Each seed is bytes or text. */
    public static void write(String folder, List<?> seeds) throws IOException {
        Files.createDirectories(Path.of(folder));
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(Path.of(folder, "seed-" + i), Found.bytes(seeds.get(i)));
        }
    }
}
