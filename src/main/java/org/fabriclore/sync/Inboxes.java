package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.Repository;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Origin;

/** Takes public-inbox repositories, v1 and v2, from folders into the corpus. Only what is new is read. */
public final class Inboxes {

    private static final Pattern EPOCH = Pattern.compile("(\\d{1,4})(?:\\.git)?");

    /**
     * What one inbox changed.
     *
     * @param stored files of the corpus that have gained mail
     * @param removed mails that the inbox has removed, and that have now left the corpus
     */
    public record Taken(int stored, int removed, List<Damage> damage) {}

    /** A part of a repository that could not be read. The rest was kept. */
    public record Damage(String place, String reason) {

        static Damage of(String repository, String fault) {
            return new Damage(repository + " (" + fault + ")", "damaged git repository");
        }
    }

    private Inboxes() {}

    /** Whether the folder is a v2 inbox, one of its epochs or a v1 inbox; bare, or as {@code git clone} leaves it. */
    public static boolean isAt(Path folder) {
        try {
            if (!epochsIn(folder).isEmpty()) {
                return true;
            }
            if (!Files.isRegularFile(repositoryIn(folder).resolve(Constants.HEAD))
                    || !Files.isDirectory(repositoryIn(folder).resolve(Constants.OBJECTS))) {
                return false;
            }
            try (Repository repository = GitRepositories.open(repositoryIn(folder))) {
                return InboxHistory.isIn(repository);
            }
        } catch (IOException | RuntimeException damaged) {
            // A bare repository has nothing else to read, and taking it names the damage.
            return Files.exists(folder.resolve(Constants.HEAD));
        }
    }

    /** The folder that names the inbox: for one epoch, that which it lies in. */
    public static Path namesake(Path folder) {
        Path named = folder;
        while (named.getParent() != null && String.valueOf(named.getFileName()).matches("\\.?git|" + EPOCH)) {
            named = named.getParent();
        }
        return named;
    }

    /** Whether a file of the corpus holds mail that came from an inbox. */
    public static boolean holdsMailOfOne(String fileName) {
        return MailBundle.hasName(fileName);
    }

    /** The caller holds {@link org.fabriclore.corpus.WriterLock#forArchives}. An IOException is a fault of the own disk. */
    public static Taken take(Path folder, Corpus corpus, Origin origin, SyncListener listener) throws IOException {
        List<Path> epochs = epochsIn(folder);
        InboxStore store = new InboxStore(corpus, origin, listener);
        int stored = 0;
        int removed = 0;
        List<Damage> damage = new ArrayList<>();
        for (Path path : epochs.isEmpty() ? List.of(repositoryIn(folder)) : epochs) {
            Repository opened;
            try {
                opened = GitRepositories.open(path);
            } catch (IOException e) {
                damage.add(Damage.of(path.toString(), String.valueOf(e.getMessage())));
                continue;
            }
            try (Repository repository = opened) {
                Taken taken = store.take(repository, path.toRealPath().toString());
                stored += taken.stored();
                removed += taken.removed();
                damage.addAll(taken.damage());
            }
        }
        return new Taken(stored, removed, damage);
    }

    /** Oldest first. */
    private static List<Path> epochsIn(Path inbox) throws IOException {
        return Disk.children(inbox.resolve("git")).stream()
                .filter(epoch -> String.valueOf(epoch.getFileName()).matches("\\d{1,4}\\.git"))
                .sorted(Comparator.comparingInt(epoch -> epoch.toString().length()))
                .toList();
    }

    private static Path repositoryIn(Path folder) {
        return Files.isDirectory(folder.resolve(".git")) ? folder.resolve(".git") : folder;
    }
}
