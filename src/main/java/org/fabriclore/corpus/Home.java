package org.fabriclore.corpus;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** One knowledge base on disk: {@code corpus/}, and the {@code index/} derived from it. */
public record Home(Path root, Corpus corpus) {

    /** Opens the home, creating it on first use. One that a newer version wrote is refused untouched. */
    public static Home open(Path root) throws IOException {
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw new HomeException("The home " + root + " is not a folder.");
        }
        Path absolute = root.toAbsolutePath().normalize();
        return new Home(absolute, Corpus.open(absolute.resolve("corpus")));
    }

    public Path index() {
        return root.resolve("index");
    }
}
