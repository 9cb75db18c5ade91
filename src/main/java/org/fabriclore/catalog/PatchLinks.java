package org.fabriclore.catalog;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

    private static final int MOST_REMEMBERED = 4000;

    /** See {@link ThreadClues.Role}. */
    private static final String NEIGHBOURS = """
            SELECT DISTINCT other.thread FROM clue own JOIN clue other ON other.hash = own.hash
            WHERE own.thread = ? AND other.thread != own.thread AND (other.role != own.role OR own.role = 'P')
            """;

    private final Database database;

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
        return packed.isEmpty()
                ? ThreadClues.none(threadId)
                : Blobs.read(Blobs.unpack(packed.get()), ThreadClues.class);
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
            rejoin(threadId, clues, new HashMap<>());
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
        Map<String, ThreadClues> remembered = new HashMap<>();
        for (String threadId : withinTwoSteps(database.strings("SELECT thread FROM unconnected"))) {
            if (mayBeJoined(threadId) && rejoin(threadId, cluesOf(threadId, remembered), remembered)) {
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
    private boolean rejoin(String threadId, ThreadClues clues, Map<String, ThreadClues> remembered) throws IOException {
        Connections alone = FixGraph.within(clues);
        Connections before = of(threadId).orElse(alone);
        Connections now = new FixGraph(other -> around(other, remembered)).connect(clues);
        if (now.equals(alone)) {
            database.update("DELETE FROM connections WHERE thread = ?", threadId);
        } else if (!now.equals(before)) {
            database.update("INSERT OR REPLACE INTO connections VALUES (?, ?)", threadId, Blobs.pack(Blobs.json(now)));
        }
        return !now.actsLike(before, clues.ofReport());
    }

    private List<ThreadClues> around(String threadId, Map<String, ThreadClues> remembered) throws IOException {
        List<ThreadClues> near = new ArrayList<>();
        for (String other : database.strings(NEIGHBOURS + "ORDER BY 1 LIMIT " + MOST_NEIGHBOURS, threadId)) {
            near.add(cluesOf(other, remembered));
        }
        return near;
    }

    private Set<String> withinTwoSteps(List<String> changed) throws IOException {
        Set<String> reached = new LinkedHashSet<>(changed);
        List<String> edge = changed;
        for (int step = 0; step < 2; step++) {
            List<String> next = new ArrayList<>();
            for (String threadId : edge) {
                database.strings(NEIGHBOURS, threadId).stream()
                        .filter(reached::add)
                        .forEach(next::add);
            }
            edge = next;
        }
        return reached;
    }

    private ThreadClues cluesOf(String threadId, Map<String, ThreadClues> remembered) throws IOException {
        ThreadClues clues = remembered.get(threadId);
        if (clues == null) {
            clues = cluesOf(threadId);
            if (remembered.size() == MOST_REMEMBERED) {
                remembered.clear();
            }
            remembered.put(threadId, clues);
        }
        return clues;
    }
}
