package org.fabriclore.ingest;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.HomeException;

/** The {@code index/} folder. A rebuild fills a new generation, and the file {@code current} then names it. */
public final class Generations {
    private static final String PREFIX = "g-";

    private final Path index;

    public Generations(Home home) {
        index = home.index();
    }

    /** Empty where there is no usable index. Cheap enough to ask for every request. */
    public Optional<Generation> current() throws IOException {
        List<String> lines;
        try {
            lines = new String(Files.readAllBytes(index.resolve("current")), UTF_8)
                    .lines()
                    .toList();
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
        int version = lines.isEmpty() || !lines.get(0).matches("\\d{1,9}") ? 0 : Integer.parseInt(lines.get(0));
        if (version > Recipe.VERSION) {
            throw new HomeException(index + " was written by a newer fabriclore (index version " + version
                    + "). Upgrade fabriclore, or delete that folder to have it rebuilt. Nothing was changed.");
        }
        if (lines.size() < 5
                || !lines.get(1).matches(PREFIX + "[0-9a-f]+")
                || !Files.isDirectory(index.resolve(lines.get(1)))) {
            return Optional.empty();
        }
        Recipe recipe =
                new Recipe(version, lines.get(2), lines.get(3), lines.get(4).equals("sample"));
        return Optional.of(new Generation(index.resolve(lines.get(1)), recipe));
    }

    /** An empty generation, which readers do not see until it is published. */
    Generation start(Recipe recipe) throws IOException {
        String name = PREFIX + UUID.randomUUID().toString().substring(0, 8);
        return new Generation(Files.createDirectories(index.resolve(name)), recipe);
    }

    void publish(Generation generation) throws IOException {
        Recipe recipe = generation.recipe();
        String lines = String.join(
                "\n",
                Integer.toString(recipe.version()),
                index.relativize(generation.folder()).toString(),
                recipe.vocabulary(),
                recipe.backend(),
                recipe.sample() ? "sample" : "corpus");
        Disk.replace(index.resolve("current"), (lines + "\n").getBytes(UTF_8));
    }

    /** Deletes replaced generations, and those that a crash left unfinished. */
    void sweep() throws IOException {
        Optional<Path> kept = current().map(Generation::folder);
        for (Path child : Disk.children(index)) {
            if (index.relativize(child).toString().startsWith(PREFIX) && !kept.equals(Optional.of(child))) {
                Disk.deleteTree(child);
            }
        }
    }
}
