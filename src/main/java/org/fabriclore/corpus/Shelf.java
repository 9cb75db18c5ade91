package org.fabriclore.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.mail.Digests;

/**
 * The archive files of one {@link Origin}, byte for byte. They lie under their own names in the folder {@code 1/}; a
 * different file of the same name goes into {@code 2/}, and so on.
 */
public final class Shelf {

    private static final String LABEL = "origin.json";
    private static final String UNNAMED = "-unsorted";

    private final Path folder;
    private final Origin origin;
    private final Corpus corpus;

    private Shelf(Path folder, Origin origin, Corpus corpus) {
        this.folder = folder;
        this.origin = origin;
        this.corpus = corpus;
    }

    static Shelf below(Path lists, Origin origin, Corpus corpus) {
        String url = origin.baseUrl();
        String name = (url == null ? "local" : "web-" + Digests.hex(url, 8)) + (origin.named() ? "" : UNNAMED);
        return new Shelf(lists.resolve(origin.list()).resolve(name), origin, corpus);
    }

    static boolean isAt(Path folder) {
        return Files.exists(folder.resolve(LABEL)) || Files.isDirectory(folder.resolve("1"));
    }

    static Shelf at(Path folder, Corpus corpus) throws IOException {
        if (Files.notExists(folder.resolve(LABEL))) {
            return new Shelf(folder, originByPlace(folder), corpus);
        }
        Map<String, String> label = Corpus.read(folder.resolve(LABEL));
        boolean named = "owner".equals(label.get("named_by"));
        try {
            return new Shelf(folder, new Origin(label.getOrDefault("list", ""), named, label.get("base_url")), corpus);
        } catch (IllegalArgumentException e) {
            throw new HomeException(
                    folder.resolve(LABEL) + " is damaged: " + e.getMessage()
                            + " Restore it from a backup, or delete it.",
                    e);
        }
    }

    /** The folders' names tell all that the label does, but for the web address. */
    private static Origin originByPlace(Path folder) {
        String list = folder.getName(folder.getNameCount() - 2).toString();
        try {
            return new Origin(list, !folder.toString().endsWith(UNNAMED), null);
        } catch (IllegalArgumentException madeByHand) {
            return Origin.ofFolder(list, null);
        }
    }

    List<String> damage() throws IOException {
        return Files.exists(folder.resolve(LABEL))
                ? List.of()
                : List.of(
                        folder.resolve(LABEL) + " is missing. The mail beside it is read, without links to an original"
                                + " archive. Restore it from a backup, or write this into it: "
                                + FlatJson.line(label()).strip());
    }

    Sizes sizes() {
        return new Sizes(folder);
    }

    /** The files stored under this name, oldest first. */
    public List<Path> versions(String name) throws IOException {
        List<Path> versions = new ArrayList<>();
        for (int layer = 1; Files.exists(layer(layer)); layer++) {
            if (Files.isRegularFile(place(layer, name))) {
                versions.add(place(layer, name));
            }
        }
        return versions;
    }

    /** Whether the shelf has this very content under this name. */
    public boolean holds(String name, Path file) throws IOException {
        for (Path kept : versions(name)) {
            if (Files.size(kept) == Files.size(file) && Files.mismatch(kept, file) < 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Copies a file in. A longer version replaces the shorter, and a different file of that name is kept beside it.
     *
     * @return false where the shelf had all of its content already
     */
    public boolean put(String name, Path file) throws IOException {
        for (int layer = 1; ; layer++) {
            Path kept = place(layer, name);
            if (Files.isRegularFile(kept) && Contents.startsWith(kept, file)) {
                return false;
            }
            if (Files.isRegularFile(kept) ? Contents.startsWith(file, kept) : isFree(kept)) {
                copy(file, kept);
                return true;
            }
        }
    }

    /** Overwrites a file that is rewritten as the archive changes: an index page, or a bundle of an inbox's mail. */
    public void replace(String name, Path file) throws IOException {
        if (!holds(name, file)) {
            copy(file, place(1, name));
        }
    }

    /** Overwrites one of a name's {@link #versions}, where the caller knows that the new file has all of its mail. */
    public void supersede(Path version, Path file) throws IOException {
        if (!version.normalize().startsWith(folder)) {
            throw new HomeException(version + " is not on this shelf.");
        }
        copy(file, version);
    }

    /** Every file, in a stable order. */
    public List<StoredFile> files() throws IOException {
        List<StoredFile> files = new ArrayList<>();
        List<Path> layers = new ArrayList<>(Disk.children(folder));
        // Oldest first, so 10 comes after 9.
        layers.sort(Comparator.comparingInt(layer -> layer.toString().length()));
        for (Path layer : layers) {
            if (Files.isDirectory(layer)) {
                files.addAll(filesBelow(layer, origin));
            }
        }
        return files;
    }

    static List<StoredFile> filesBelow(Path top, Origin origin) throws IOException {
        List<StoredFile> files = new ArrayList<>();
        Files.walkFileTree(top, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String stamp =
                        attributes.size() + "@" + attributes.lastModifiedTime().toMillis();
                files.add(new StoredFile(origin, top.relativize(file).toString(), file, attributes.size(), stamp));
                return FileVisitResult.CONTINUE;
            }
        });
        files.sort(Comparator.comparing(StoredFile::name));
        return files;
    }

    private Path layer(int number) {
        return folder.resolve(Integer.toString(number));
    }

    private Path place(int layer, String name) throws HomeException {
        Path top = layer(layer);
        Path place = top.resolve(name).normalize();
        if (!place.startsWith(top) || place.equals(top)) {
            throw new HomeException("The name '" + name + "' leads outside the corpus.");
        }
        return place;
    }

    /** False where a folder has the name, or a file has the name of one of its folders. */
    private boolean isFree(Path place) {
        for (Path part = place; part != null && !part.equals(folder); part = part.getParent()) {
            if (Files.exists(part)) {
                return !part.equals(place) && Files.isDirectory(part);
            }
        }
        return true;
    }

    private void copy(Path from, Path to) throws IOException {
        if (Files.notExists(folder.resolve(LABEL))) {
            Disk.replace(folder.resolve(LABEL), FlatJson.line(label()).getBytes(UTF_8));
        }
        Path draft = corpus.scratch().resolve("copy-" + Thread.currentThread().getId());
        // From a stream, so that the copy does not take over the source's permissions.
        try (var content = Files.newInputStream(from)) {
            Files.copy(content, draft, REPLACE_EXISTING);
            Files.createDirectories(to.resolveSibling(".").normalize());
            // Wherever a crash falls, the file is no shorter than its noted size.
            Map<Path, Long> size = Map.of(to, Files.size(draft));
            boolean shrinks = Files.size(draft) < Sizes.of(to);
            sizes().note(shrinks ? size : Map.of());
            Files.move(draft, to, ATOMIC_MOVE);
            sizes().note(shrinks ? Map.of() : size);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private Map<String, String> label() {
        Map<String, String> label = new HashMap<>();
        label.put("list", origin.list());
        label.put("named_by", origin.named() ? "owner" : "folder");
        if (origin.baseUrl() != null) {
            label.put("base_url", origin.baseUrl());
        }
        return label;
    }
}
