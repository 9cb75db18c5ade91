package org.fabriclore.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The {@code corpus/} folder. It loses only what a public-inbox has removed. Changing it takes a {@link WriterLock}. */
public final class Corpus {

    /** The version of everything that the corpus stores. */
    public static final int FORMAT = 1;

    private final Path root;

    private Corpus(Path root) {
        this.root = root;
    }

    static Corpus open(Path root) throws IOException {
        Path format = root.resolve("format.json");
        if (Files.exists(format)) {
            read(format);
        } else {
            Disk.replace(format, FlatJson.line(Map.of()).getBytes(UTF_8));
        }
        return new Corpus(root);
    }

    public Path root() {
        return root;
    }

    /** The place for files of one origin. Nothing is written until a file is put there. */
    public Shelf shelf(Origin origin) {
        return Shelf.below(root.resolve("lists"), origin, this);
    }

    /** Every archive file, in a stable order. */
    public List<StoredFile> files() throws IOException {
        List<StoredFile> files = new ArrayList<>();
        for (Shelf shelf : shelves()) {
            files.addAll(shelf.files());
        }
        return files;
    }

    List<Shelf> shelves() throws IOException {
        List<Shelf> shelves = new ArrayList<>();
        for (Path list : Disk.children(root.resolve("lists"))) {
            shelves.addAll(shelvesIn(list));
        }
        return shelves;
    }

    /** The shelves that hold something of this origin's list, wherever it came from. */
    public List<Shelf> shelvesBeside(Origin origin) throws IOException {
        return shelvesIn(root.resolve("lists").resolve(origin.list()));
    }

    private List<Shelf> shelvesIn(Path list) throws IOException {
        List<Shelf> shelves = new ArrayList<>();
        for (Path folder : Disk.children(list)) {
            if (Shelf.isAt(folder)) {
                shelves.add(Shelf.at(folder, this));
            }
        }
        return shelves;
    }

    public Marks marks() {
        return new Marks(root.resolve("marks.jsonl"));
    }

    public KeptKeys keptKeys() {
        return new KeptKeys(root.resolve("keys.jsonl"));
    }

    /** Where a site keeps its own vocabulary entries. */
    public Path vocabulary() {
        return root.resolve("vocabulary");
    }

    /** A folder for unfinished files, on the corpus's file system. It belongs to the holder of {@link WriterLock#forArchives}, who finds it empty. */
    public Path scratch() throws IOException {
        return Files.createDirectories(root.resolve("tmp"));
    }

    void clearScratch() throws IOException {
        Disk.deleteTree(root.resolve("tmp"));
    }

    /** Reads one of the corpus's own JSON files. */
    static Map<String, String> read(Path file) throws IOException {
        Map<String, String> fields;
        try {
            fields = FlatJson.read(Files.readString(file));
        } catch (IOException e) {
            throw new HomeException(
                    file + " is damaged: it is no JSON object. Restore it from a backup, or delete it.", e);
        }
        requireKnownFormat(fields, file, FORMAT);
        return fields;
    }

    static void requireKnownFormat(Map<String, String> fields, Path file, int newest) throws HomeException {
        String format = fields.getOrDefault(FlatJson.FORMAT, "");
        if (!format.matches("\\d{1,9}")) {
            throw new HomeException(file + " is damaged: it names no format version.");
        }
        if (Integer.parseInt(format) > newest) {
            throw new HomeException(file + " was written by a newer fabriclore (format " + format
                    + "; this version reads up to " + newest + "). Upgrade fabriclore. Nothing was changed.");
        }
    }
}
