package org.fabriclore.sync;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevTree;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.EmptyTreeIterator;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;
import org.jspecify.annotations.Nullable;

/**
 * What the commits of one public-inbox repository add and remove. In v2 a commit sets the file {@code m} to a new mail,
 * or {@code d} to a removed one. In v1 each mail has a path of its own, which a removal deletes.
 */
final class InboxHistory {

    /** A purge leaves the mail's commit, with an empty file and a message that names what it held. */
    private static final ObjectId EMPTY_FILE = ObjectId.fromString("e69de29bb2d1d6434b8b29ae775ad8c2e48c5391");

    private static final Pattern BLOB_ID = Pattern.compile("\\b[0-9a-f]{40}\\b");
    private static final Pattern V1_PATH = Pattern.compile("[0-9a-f]{2}/[0-9a-f]{38}");
    private static final Pattern ANY_PATH = Pattern.compile("m|d|" + V1_PATH);

    /**
     * @param mail the id of its blob, since two mails can share a Message-ID
     * @param commit its place in the repository, counted from 1
     */
    record Change(ObjectId mail, boolean added, int commit) {}

    /** How far a repository has been read: up to this commit, which is the {@code length}th. */
    record Bookmark(ObjectId tip, int length) {}

    private final List<Change> changes = new ArrayList<>();
    private final List<String> damage = new ArrayList<>();
    private int length;
    private boolean whole;

    private InboxHistory() {}

    /** Whether the newest commit is laid out as an inbox. */
    static boolean isIn(Repository repository) throws IOException {
        ObjectId tip = GitRepositories.tipOf(repository);
        if (tip == null) {
            return false;
        }
        try (TreeWalk tree = new TreeWalk(repository)) {
            tree.addTree(repository.parseCommit(tip).getTree());
            tree.setRecursive(true);
            // A v1 inbox whose mail is all removed is empty.
            return !tree.next() || ANY_PATH.matcher(tree.getPathString()).matches();
        }
    }

    /** Reads the commits after the bookmark, or all where a rewrite has taken its commit out of the history. */
    static InboxHistory read(Repository repository, ObjectId tip, @Nullable Bookmark known) throws IOException {
        InboxHistory history = new InboxHistory();
        try (RevWalk walk = new RevWalk(repository);
                TreeWalk trees = new TreeWalk(repository, walk.getObjectReader())) {
            walk.setRetainBody(false);
            trees.setRecursive(true);
            trees.setFilter(TreeFilter.ANY_DIFF);
            Deque<RevCommit> commits = history.commits(walk, tip, known);
            RevTree before = null;
            if (known != null && known.tip().equals(commits.peekFirst())) {
                before = commits.removeFirst().getTree();
                history.length = known.length();
            } else {
                history.whole = walk.getObjectReader().getShallowCommits().isEmpty();
            }
            for (RevCommit commit : commits) {
                history.length++;
                try {
                    history.compare(before, commit, trees, walk);
                    before = commit.getTree();
                } catch (IOException | RuntimeException e) {
                    history.damage.add("cannot read the files of commit " + commit.name());
                }
            }
        }
        return history;
    }

    /** Oldest first. */
    List<Change> changes() {
        return changes;
    }

    List<String> damage() {
        return damage;
    }

    int length() {
        return length;
    }

    /** Whether the changes are all that the repository ever had, so that a mail which they lack is not in it. */
    boolean isWhole() {
        return whole && damage.isEmpty();
    }

    /** Oldest first: from the known commit, else from the first that can be reached. */
    private Deque<RevCommit> commits(RevWalk walk, ObjectId tip, @Nullable Bookmark known) {
        Deque<RevCommit> commits = new ArrayDeque<>();
        for (ObjectId id = tip; id != null; ) {
            try {
                RevCommit commit = walk.parseCommit(id);
                commits.addFirst(commit);
                boolean last = commit.getParentCount() == 0
                        || (known != null && known.tip().equals(commit));
                id = last ? null : commit.getParent(0);
            } catch (IOException | RuntimeException e) {
                damage.add("cannot read commit " + id.name() + ", nor any before it");
                break;
            }
        }
        return commits;
    }

    private void compare(@Nullable RevTree before, RevCommit commit, TreeWalk trees, RevWalk walk) throws IOException {
        trees.reset();
        if (before == null) {
            trees.addTree(new EmptyTreeIterator());
        } else {
            trees.addTree(before);
        }
        trees.addTree(commit.getTree());
        int earlier = changes.size();
        while (trees.next()) {
            String path = trees.getPathString();
            if (path.equals("m") || path.equals("d")) {
                note(trees.getObjectId(1), path.equals("m"));
            } else if (V1_PATH.matcher(path).matches()) {
                note(trees.getObjectId(0), false);
                note(trees.getObjectId(1), true);
            }
        }
        if (changes.size() == earlier) {
            walk.parseBody(commit);
            String message = commit.getFullMessage();
            commit.disposeBody();
            if (message.startsWith("purged ")) {
                BLOB_ID.matcher(message).results().forEach(id -> note(ObjectId.fromString(id.group()), false));
            }
        }
    }

    private void note(ObjectId mail, boolean added) {
        if (!mail.equals(ObjectId.zeroId()) && !mail.equals(EMPTY_FILE)) {
            changes.add(new Change(mail, added, length));
        }
    }
}
