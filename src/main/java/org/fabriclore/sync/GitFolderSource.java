package org.fabriclore.sync;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.jgit.errors.CorruptObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilter;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.fabriclore.archive.Archives;
import org.fabriclore.archive.Layout;
import org.fabriclore.corpus.Disk;
import org.fabriclore.sync.Journal.State;

/**
 * A folder of archive files in a git repository. First come the names of the newest commit, and then, in batches, only
 * those files of the folder that are new or changed. A file that the repository has dropped stays in the corpus.
 */
final class GitFolderSource implements Source {

    /** Each batch is kept before the next is asked for, so a sync that is broken off resumes there. */
    private static final int FILES_A_FETCH = 2000;

    private final Mirror mirror;
    private final GitRemote remote;
    private final String path;
    private final Path clone;
    private final Map<String, ObjectId> files = new LinkedHashMap<>();
    private boolean current;
    private int withoutMail;

    GitFolderSource(Mirror mirror, GitRemote remote, String path) {
        this.mirror = mirror;
        this.remote = remote;
        this.path = path;
        this.clone = mirror.memory().resolve("newest.git");
    }

    /** Whether the repository turns out to be a public-inbox, which is another source's work. */
    boolean isInbox() throws IOException, SiteFailure {
        boolean inbox;
        try (Repository newest = newest()) {
            inbox = InboxHistory.isIn(newest);
        }
        if (inbox) {
            Disk.deleteTree(clone);
        }
        return inbox;
    }

    @Override
    public void fetch() throws IOException, SiteFailure {
        SyncListener listener = mirror.run().listener();
        try (Repository newest = newest()) {
            list(newest);
            List<String> lacking = lacking();
            for (int from = 0; from < lacking.size(); from += FILES_A_FETCH) {
                listener.progress(from, lacking.size(), lacking.get(from));
                fetch(lacking.subList(from, Math.min(from + FILES_A_FETCH, lacking.size())), newest);
            }
            listener.progress(lacking.size(), lacking.size(), "");
        } catch (MissingObjectException | CorruptObjectException | IncorrectObjectTypeException e) {
            Disk.deleteTree(clone);
            throw new SiteFailure(remote.address() + ": damaged git repository: " + e.getMessage());
        }
        if (withoutMail > 0) {
            listener.notice(remote.address() + ": files that hold no mail were left out: " + withoutMail + ".");
        }
    }

    @Override
    public Mirror mirror() {
        return mirror;
    }

    @Override
    public boolean gave(String name) {
        return files.containsKey(name);
    }

    private Repository newest() throws IOException, SiteFailure {
        if (!current) {
            try (Repository repository = GitRepositories.openOrCreate(clone)) {
                remote.fetchNewest(repository);
            }
            current = true;
        }
        return GitRepositories.open(clone);
    }

    private void list(Repository newest) throws IOException, SiteFailure {
        ObjectId tip = GitRepositories.tipOf(newest);
        if (tip == null) {
            return;
        }
        String prefix = path.isEmpty() ? "" : path + "/";
        boolean any = false;
        try (TreeWalk tree = new TreeWalk(newest)) {
            tree.addTree(newest.parseCommit(tip).getTree());
            tree.setRecursive(true);
            tree.setFilter(path.isEmpty() ? TreeFilter.ALL : PathFilter.create(path));
            while (tree.next() && tree.getPathString().startsWith(prefix)) {
                any = true;
                String name = tree.getPathString().substring(prefix.length());
                boolean file = (tree.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE;
                boolean plain = Stream.of(name.split("/", -1)).noneMatch(part -> part.matches("\\.{0,2}"));
                if (file && plain && !Layout.isAttachment(name)) {
                    files.put(name, tree.getObjectId(0));
                }
            }
        }
        if (!any && !path.isEmpty()) {
            throw new SiteFailure(remote.address() + ": the repository has no folder " + path);
        }
    }

    private List<String> lacking() throws IOException {
        List<String> lacking = new ArrayList<>();
        for (Map.Entry<String, ObjectId> file : files.entrySet()) {
            State done = mirror.stateWhenDone(file.getKey());
            if (!mirror.journal().is(file.getKey(), done, file.getValue().name())
                    || (done == State.GONE && mirror.run().recheck())) {
                lacking.add(file.getKey());
            }
        }
        return lacking;
    }

    private void fetch(List<String> names, Repository newest) throws IOException, SiteFailure {
        List<ObjectId> absent = new ArrayList<>();
        for (String name : names) {
            if (!newest.getObjectDatabase().has(idOf(name))) {
                absent.add(idOf(name));
            }
        }
        Path folder = mirror.run().corpus().scratch().resolve("batch.git");
        try (Repository batch = GitRepositories.openOrCreate(folder)) {
            if (!absent.isEmpty()) {
                remote.fetchFiles(batch, absent);
            }
            Set<ObjectId> fetched = Set.copyOf(absent);
            for (String name : names) {
                keep(name, fetched.contains(idOf(name)) ? batch : newest);
            }
        } finally {
            Disk.deleteTree(folder);
        }
    }

    private void keep(String name, Repository holder) throws IOException {
        // Under its own name, by which some formats are told.
        Path file = Files.createDirectories(mirror.run().corpus().scratch().resolve("file"))
                .resolve(name.substring(name.lastIndexOf('/') + 1));
        try {
            try (OutputStream out = Files.newOutputStream(file)) {
                holder.open(idOf(name), Constants.OBJ_BLOB).copyTo(out);
            }
            if (Archives.refusal(file).isEmpty()) {
                mirror.put(name, file);
            } else {
                withoutMail++;
            }
        } finally {
            Files.deleteIfExists(file);
        }
        mirror.journal().set(name, mirror.stateWhenDone(name), idOf(name).name());
    }

    private ObjectId idOf(String name) {
        return Objects.requireNonNull(files.get(name));
    }
}
