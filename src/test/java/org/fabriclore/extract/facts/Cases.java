package org.fabriclore.extract.facts;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.junit.jupiter.params.provider.Arguments;

/** Reads a file of "text => expected" lines. */
public final class Cases {

    private Cases() {}

    public static List<Arguments> read(Class<?> test, String file) throws IOException {
        try (InputStream in = test.getResourceAsStream(file)) {
            return new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.isBlank() && !line.startsWith("# "))
                    .map(line -> line.split(" =>", 2))
                    .map(halves -> Arguments.of(halves[0].replace("\\n", "\n"), halves[1].strip()))
                    .toList();
        }
    }
}
