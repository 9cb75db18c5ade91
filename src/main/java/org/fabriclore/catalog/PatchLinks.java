package org.fabriclore.catalog;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.patches.Connections;
import org.fabriclore.extract.patches.FixGraph;
import org.fabriclore.extract.patches.ThreadClues;

/**
 * The graph of reports and patches. Each thread's clues are saved as it is studied, and {@link #connect} then works out
 * what they mean for the threads around it. Hidden mail never gets here.
 */
public final class PatchLinks {

    /** A clue that more threads share says nothing about any of them. */
    private static final int MOST_NEIGHBOURS = 500;

    private static final long REMEMBERED_BYTES = 8 << 20;

    /** See {@link ThreadClues.Role}. */
    private static final String NEIGHBOURS = """
            SELECT DISTINCT other.thread FROM clue own JOIN clue other ON other.hash = own.hash
            WHERE own.thread = ? AND other.thread != own.thread AND (other.role != own.role OR own.role = 'P')
            """;

    private static final String CLUES_OF_NEIGHBOURS = "SELECT clues FROM clues WHERE thread IN (" + NEIGHBOURS
            + "ORDER BY 1 LIMIT " + MOST_NEIGHBOURS + ") ORDER BY thread";

    private final Database database;
    private final Recent<ByteBuffer, ThreadClues> recent = new Recent<>(REMEMBERED_BYTES);

    PatchLinks(Database database) {
        this.database = database;
    }

    /** The study with what {@link #connect} last found for its thread. */
    public ThreadStudy connected(ThreadStudy study) throws IOException {
        return of(study.id()).map(study::with).orElse(study);
    }

    /** Empty for a thread that stands by itself. */
    private Optional<Connections> of(String threadId) throws IOException {
        Optional<byte[]> packed =
                database.first("SELECT found FROM connections WHERE thread = ?", row -> row.getBytes(1), threadId);
        return packed.isEmpty()
                ? Optional.empty()
                : Optional.of(Blobs.read(Blobs.unpack(packed.get()), Connections.class));
    }

    public ThreadClues cluesOf(String threadId) throws IOException {
        Optional<byte[]> packed =
                database.first("SELECT clues FROM clues WHERE thread = ?", row -> row.getBytes(1), threadId);
        return packed.isEmpty() ? ThreadClues.none(threadId) : unpacked(packed.get());
    }

    /** Every version of a patch asks for the clues of all others. They are remembered by their bytes, and so never stale. */
    private ThreadClues unpacked(byte[] packed) throws IOException {
        ByteBuffer key = ByteBuffer.wrap(packed);
        ThreadClues clues = recent.get(key);
        if (clues == null) {
            byte[] json = Blobs.unpack(packed);
            clues = Blobs.read(json, ThreadClues.class);
            recent.put(key, clues, json.length);
        }
        return clues;
    }

    /** Also joins the thread to the neighbours that are known so far, which mostly is what {@link #connect} will find. */
    public void save(String threadId, ThreadClues clues) throws IOException {
        byte[] packed = Blobs.pack(Blobs.json(clues));
        Set<ThreadClues.Key> keys = clues.keys();
        synchronized (database) {
            if (database.number("SELECT count(*) FROM clues WHERE thread = ? AND clues = ?", threadId, packed) > 0) {
                return;
            }
            forgetClues(threadId);
            database.update("INSERT INTO clues VALUES (?, ?)", threadId, packed);
            for (ThreadClues.Key key : keys) {
                database.update("INSERT INTO clue VALUES (?, ?, ?)", key.hash(), letterOf(key.role()), threadId);
            }
            database.update("INSERT OR IGNORE INTO unconnected VALUES (?)", threadId);
        }
        if (mayBeJoined(threadId)) {
            rejoin(threadId, clues);
        }
    }

    private static String letterOf(ThreadClues.Role role) {
        return switch (role) {
            case OF_REPORT -> "R";
            case CITED_BY_PATCH -> "C";
            case OF_PATCH -> "P";
        };
    }

    public void remove(String threadId) throws IOException {
        synchronized (database) {
            forgetClues(threadId);
            database.update("DELETE FROM connections WHERE thread = ?", threadId);
        }
    }

    private void forgetClues(String threadId) throws IOException {
        if (!database.strings("DELETE FROM clues WHERE thread = ? RETURNING thread", threadId)
                .isEmpty()) {
            database.update("INSERT OR IGNORE INTO unconnected " + NEIGHBOURS, threadId);
            database.update("DELETE FROM clue WHERE thread = ?", threadId);
        }
    }

    /** Follows the clues that have changed, and makes the threads pending whose status, answer or errors that changes. */
    public void connect() throws IOException {
        for (String threadId : withinTwoSteps(database.strings("SELECT thread FROM unconnected"))) {
            if (mayBeJoined(threadId) && rejoin(threadId, cluesOf(threadId))) {
                new Pending(database).add(threadId);
            }
        }
        database.update("DELETE FROM unconnected");
    }

    /** Whether the thread has a neighbour, or had one. */
    private boolean mayBeJoined(String threadId) throws IOException {
        return database.number(
                        "SELECT EXISTS (SELECT 1 FROM connections WHERE thread = ?) OR EXISTS (" + NEIGHBOURS + ")",
                        threadId,
                        threadId)
                == 1;
    }

    /** Stores what the neighbours mean for the thread, and says whether that changes its status, answer or errors. */
    private boolean rejoin(String threadId, ThreadClues clues) throws IOException {
        Connections alone = FixGraph.within(clues);
        Connections before = of(threadId).orElse(alone);
        Connections now = new FixGraph(this::around).connect(clues);
        if (now.equals(alone)) {
            database.update("DELETE FROM connections WHERE thread = ?", threadId);
        } else if (!now.equals(before)) {
            database.update("INSERT OR REPLACE INTO connections VALUES (?, ?)", threadId, Blobs.pack(Blobs.json(now)));
        }
        return !now.actsLike(before, clues.ofReport());
    }

    private List<ThreadClues> around(String threadId) throws IOException {
        List<ThreadClues> near = new ArrayList<>();
        for (byte[] packed : database.all(CLUES_OF_NEIGHBOURS, row -> row.getBytes(1), threadId)) {
            near.add(unpacked(packed));
        }
        return near;
    }

    /** Neighbours follow each other, so that their clues are still remembered. */
    private Set<String> withinTwoSteps(List<String> changed) throws IOException {
        Set<String> reached = new LinkedHashSet<>();
        for (String threadId : changed) {
            reached.add(threadId);
            reached.addAll(database.strings(NEIGHBOURS, threadId));
        }
        Set<String> oneStepAway = new LinkedHashSet<>(reached);
        changed.forEach(oneStepAway::remove);
        for (String threadId : oneStepAway) {
            reached.addAll(database.strings(NEIGHBOURS, threadId));
        }
        return reached;
    }
}
