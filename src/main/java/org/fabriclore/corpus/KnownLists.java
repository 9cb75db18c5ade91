package org.fabriclore.corpus;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The built-in catalogue of lists, and the archives that the owner has added to it. */
public final class KnownLists {

    private static final ObjectMapper JSON = new ObjectMapper();

    private record Document(int format, List<KnownList> lists) {

        Document {
            lists = List.copyOf(lists);
        }
    }

    private record Catalogue(int format, List<KnownList> lists, Set<String> onRequest) {}

    private KnownLists() {}

    public static List<KnownList> builtIn() throws IOException {
        return catalogue().lists();
    }

    /** The names of the built-in lists that are so large that {@code sync} fetches them only when they are named. */
    public static Set<String> onRequest() throws IOException {
        return Set.copyOf(catalogue().onRequest());
    }

    private static Catalogue catalogue() throws IOException {
        try (InputStream in = KnownLists.class.getResourceAsStream("/corpus/catalogue.json")) {
            return JSON.readValue(Objects.requireNonNull(in), Catalogue.class);
        }
    }

    /** What {@code sync --url} has added to this corpus. */
    public static List<KnownList> remembered(Corpus corpus) throws IOException {
        Path file = fileOf(corpus);
        if (!Files.exists(file)) {
            return List.of();
        }
        Corpus.read(file);
        try {
            return JSON.readValue(file.toFile(), Document.class).lists();
        } catch (JacksonException e) {
            throw new HomeException(file + " is damaged: " + e.getOriginalMessage(), e);
        }
    }

    public static void remember(Corpus corpus, String name, String url) throws IOException {
        List<KnownList> lists = new ArrayList<>(remembered(corpus));
        Stream<String> earlier =
                lists.stream().filter(list -> list.name().equals(name)).flatMap(list -> list.urls().stream());
        List<String> urls = Stream.concat(earlier, Stream.of(url)).distinct().toList();
        lists.removeIf(list -> list.name().equals(name));
        lists.add(new KnownList(name, urls, List.of()));
        Document document = new Document(Corpus.FORMAT, lists);
        Disk.replace(fileOf(corpus), JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(document));
    }

    /** The catalogue's name for each alias. */
    public static Map<String, String> namesByAlias() throws IOException {
        Map<String, String> names = new HashMap<>();
        builtIn().forEach(list -> list.aliases().forEach(alias -> names.put(alias, list.name())));
        return Map.copyOf(names);
    }

    /** The owner may edit it. */
    public static Path fileOf(Corpus corpus) {
        return corpus.root().resolve("remembered-lists.json");
    }
}
