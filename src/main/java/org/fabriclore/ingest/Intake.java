package org.fabriclore.ingest;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import org.fabriclore.archive.Archives;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.catalog.Units;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Origin;
import org.fabriclore.corpus.Shelf;
import org.fabriclore.sync.Inboxes;
import org.fabriclore.sync.SyncListener;
import org.jspecify.annotations.Nullable;

/** Puts files into the corpus, and notes what was brought. */
public final class Intake {
    private static final String OURS = "part of this home";

    private final Home home;
    private final Progress progress;
    private final Map<Path, Set<String>> unitsByPath = new LinkedHashMap<>();
    private final Set<String> lists = new HashSet<>();
    private final List<Units.Skip> refused = Collections.synchronizedList(new ArrayList<>());
    private OptionalLong heldEarlier = OptionalLong.empty();
    private long removed;

    Intake(Home home, Progress progress) {
        this.home = home;
        this.progress = progress;
    }

    /** Copies in a file, or the files and public-inboxes below a folder. Without a list, mail that names none gets the folder's name. */
    public void add(Path given, @Nullable String list, @Nullable String baseUrl) throws IOException {
        Path path = given.toAbsolutePath().normalize();
        Path folder = Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
        List<Path> inboxes = new ArrayList<>();
        List<Path> files = filesAt(path, inboxes);
        Path namesake = inboxes.contains(path) ? Inboxes.namesake(path) : folder;
        Origin origin = list == null
                ? Origin.ofFolder(String.valueOf(namesake.getFileName()), baseUrl)
                : new Origin(list, true, baseUrl);
        Shelf shelf = home.corpus().shelf(origin);
        Set<String> units = unitsByPath.computeIfAbsent(given, any -> new HashSet<>());
        for (Path inbox : inboxes) {
            addInbox(inbox, origin, units);
        }
        for (int i = 0; i < files.size(); i++) {
            Path file = files.get(i);
            String name = folder.relativize(file).toString();
            Optional<String> refusal = shelve(file, name, shelf);
            if (refusal.isPresent()) {
                refused.add(new Units.Skip(file.toString(), refusal.get()));
            } else {
                units.add(Unit.nameOf(origin, name));
            }
            progress.at("Copying", i + 1L, files.size());
        }
    }

    private void addInbox(Path inbox, Origin origin, Set<String> units) throws IOException {
        Inboxes.Taken taken = Inboxes.take(inbox, home.corpus(), origin, new SyncListener() {
            @Override
            public void progress(int done, int total, String name) {
                progress.at("Copying", done, total);
            }

            @Override
            public void notice(String message) {
                progress.explain(message);
            }
        });
        removed += taken.removed();
        taken.damage().forEach(damage -> refused.add(new Units.Skip(damage.place(), damage.reason())));
        home.corpus().shelf(origin).files().stream()
                .filter(file -> Inboxes.holdsMailOfOne(file.name()))
                .forEach(file -> units.add(Unit.nameOf(origin, file.name())));
    }

    /** Returns why the file was not kept, if it was not. */
    private static Optional<String> shelve(Path file, String name, Shelf shelf) throws IOException {
        if (!Files.isReadable(file)) {
            return Optional.of("not readable");
        }
        if (shelf.holds(name, file)) {
            return Optional.empty();
        }
        Optional<String> refusal = Archives.refusal(file);
        if (refusal.isEmpty()) {
            shelf.put(name, file);
        }
        return refusal;
    }

    /** Counts a whole list as brought, for a caller that has put its files into the corpus itself. */
    public void include(String list) {
        lists.add(list);
    }

    /** For the same caller: how many of the home's mails were there before its files came, and are so not new. */
    public void countFrom(long mails) {
        heldEarlier = OptionalLong.of(mails);
    }

    Receipt receipt(Catalog catalog, List<Unit> corpus, long before) throws IOException {
        Set<String> brought = new HashSet<>();
        corpus.stream().filter(unit -> lists.contains(unit.origin().list())).forEach(unit -> brought.add(unit.name()));
        List<Path> barren = new ArrayList<>();
        for (Map.Entry<Path, Set<String>> path : unitsByPath.entrySet()) {
            brought.addAll(path.getValue());
            if (catalog.units().mailsIn(path.getValue()) == 0) {
                barren.add(path.getKey());
            }
        }
        long total = catalog.threads().mails();
        long added = Math.max(0, total - Math.max(0, heldEarlier.orElse(before) - removed));
        long known = Math.max(0, catalog.units().mailsIn(brought) - added);
        return new Receipt(
                added, known, total, List.copyOf(refused), catalog.units().skipsIn(brought), barren);
    }

    /** By where the links lead. A checkout's {@code corpus/sample} lies in the home, and is no part of it. */
    private boolean isOurs(Path path) throws IOException {
        Path real = path.toRealPath();
        Path corpus = home.corpus().root();
        for (Path part :
                List.of(home.index(), corpus.resolve("lists"), corpus.resolve("sync"), corpus.resolve("tmp"))) {
            if (Files.exists(part) && real.startsWith(part.toRealPath())) {
                return true;
            }
        }
        return real.equals(corpus.toRealPath());
    }

    /** The public-inboxes that it meets go into {@code inboxes}, and their files are left out. */
    private List<Path> filesAt(Path top, List<Path> inboxes) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(top, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) throws IOException {
                boolean ours = isOurs(folder);
                if (!ours && Inboxes.isAt(folder)) {
                    inboxes.add(folder);
                    return FileVisitResult.SKIP_SUBTREE;
                }
                if (ours || folder.endsWith(".git")) {
                    refused.add(new Units.Skip(folder.toString(), ours ? OURS : "version control"));
                    return FileVisitResult.SKIP_SUBTREE;
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
                if (!attributes.isRegularFile()) {
                    refused.add(new Units.Skip(file.toString(), "a broken link, a pipe or a device"));
                } else if ((file.equals(top) || Files.isSymbolicLink(file)) && isOurs(file)) {
                    refused.add(new Units.Skip(file.toString(), OURS));
                } else {
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException cause) {
                refused.add(new Units.Skip(
                        file.toString(),
                        cause instanceof FileSystemLoopException ? "a link that loops" : "not readable"));
                return FileVisitResult.CONTINUE;
            }
        });
        Collections.sort(files);
        Collections.sort(inboxes);
        return files;
    }
}
