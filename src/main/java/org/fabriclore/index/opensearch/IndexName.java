package org.fabriclore.index.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.corpus.Disk;

/**
 * What a generation's index is called in the cluster.
 *
 * @param alias the home's own name there; it points at the home's current index
 */
record IndexName(String alias, String generation) {

    private static final String FILE = "opensearch";
    private static final Pattern NAME = Pattern.compile("(fabriclore-[0-9a-f]{12})-([a-z0-9-]+)\\s*");

    /**
     * The name that this home gives the generation. It depends on a random seed, since homes on two machines can have
     * one path, and on the path, since a copy of a home has its seed.
     */
    static IndexName own(Path generation) throws IOException {
        Path folder = generation.toRealPath();
        Path seed = folder.resolveSibling("opensearch-seed");
        if (Files.notExists(seed)) {
            Disk.replace(seed, (UUID.randomUUID() + "\n").getBytes(UTF_8));
        }
        String home = UUID.nameUUIDFromBytes((Files.readString(seed) + seed).getBytes(UTF_8))
                .toString();
        return new IndexName(
                "fabriclore-" + home.substring(home.lastIndexOf('-') + 1), String.valueOf(folder.getFileName()));
    }

    /** The name under which the generation was indexed, by this home or by the one that it is a copy of. */
    static Optional<IndexName> recorded(Path generation) throws IOException {
        Path file = generation.resolve(FILE);
        return Files.exists(file) ? parse(Files.readString(file)) : Optional.empty();
    }

    static Optional<IndexName> parse(String index) {
        Matcher name = NAME.matcher(index);
        return name.matches() ? Optional.of(new IndexName(name.group(1), name.group(2))) : Optional.empty();
    }

    void recordIn(Path folder) throws IOException {
        Disk.replace(folder.resolve(FILE), (index() + "\n").getBytes(UTF_8));
    }

    String index() {
        return alias + "-" + generation;
    }

    /** Writing to the name of a deleted index would make a new one with no mapping. Writing to its alias fails. */
    String writeAlias() {
        return index() + ".write";
    }
}
