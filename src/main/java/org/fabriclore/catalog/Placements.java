package org.fabriclore.catalog;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.fabriclore.thread.Affinity;
import org.fabriclore.thread.Envelope;
import org.fabriclore.thread.Identity;
import org.fabriclore.thread.KeyGiver;
import org.fabriclore.thread.Outline;
import org.fabriclore.thread.Threader;

/** Puts new copies into threads, reading only the threads that they can affect. */
public final class Placements {

    /** Bounds the memory that threading takes. */
    private static final int BATCH = 70_000;

    private record Stored(long id, Bundles.Slot slot) {}

    private final Database database;
    private final Bundles bundles;

    Placements(Database database, Bundles bundles) {
        this.database = database;
        this.bundles = bundles;
    }

    public long unplaced() throws IOException {
        return database.number("SELECT count(*) FROM unplaced");
    }

    /**
     * Threads every copy that has no place yet, and leaves the threads that changed pending.
     *
     * @deprecated It keeps no keys, so a reused Message-ID can move. Use {@link #placeSome}.
     */
    @Deprecated
    public void placeAll() throws IOException {
        while (placeSome(KeyGiver.fresh())) {
            database.commit();
        }
    }

    /** Threads one batch, and does not commit. False where no copy was waiting. */
    public boolean placeSome(KeyGiver keys) throws IOException {
        if (unplaced() == 0) {
            return false;
        }
        IdentityHashMap<Envelope, Long> copies = takeBatch();
        for (Outline thread : Threader.thread(copies.keySet(), keys)) {
            place(thread, copies);
        }
        return true;
    }

    /** The copies of the mail with this key, the best first. */
    public List<Envelope> copiesOf(String key) throws IOException {
        List<Envelope> copies = new ArrayList<>();
        for (Stored copy : stored(
                "SELECT id, bundle, slot FROM place JOIN copy ON id = copy WHERE short_id = ? ORDER BY rank",
                Identity.shortId(key))) {
            copies.add(bundles.envelope(copy.slot()));
        }
        return copies;
    }

    /** The keys of a mail's {@linkplain Envelope#isTwinOf twins}. */
    public Set<String> twinsOf(String key) throws IOException {
        Set<String> twins = new TreeSet<>();
        for (Envelope copy : copiesOf(key)) {
            for (String other : database.strings(
                    "SELECT DISTINCT mail FROM affinity JOIN place USING (copy) WHERE key = ? AND mail <> ?",
                    Affinity.ofTwins(copy),
                    key)) {
                if (copiesOf(other).stream().anyMatch(copy::isTwinOf)) {
                    twins.add(other);
                }
            }
        }
        return twins;
    }

    /** Takes a copy's place away, and has the rest of its thread threaded again. */
    void unsettle(long copy) throws IOException {
        for (String thread : database.strings("SELECT thread FROM place WHERE copy = ?", copy)) {
            database.update("INSERT OR IGNORE INTO unplaced SELECT copy FROM place WHERE thread = ?", thread);
            new Pending(database).add(thread);
        }
        database.update("DELETE FROM place WHERE copy = ?", copy);
    }

    /** A batch of unplaced copies with every thread that they reach. */
    private IdentityHashMap<Envelope, Long> takeBatch() throws IOException {
        boolean anyPlaced = database.number("SELECT EXISTS (SELECT 1 FROM place)") == 1;
        Deque<Stored> queue = new ArrayDeque<>(
                stored("SELECT id, bundle, slot FROM unplaced JOIN copy ON id = copy ORDER BY copy LIMIT ?", BATCH));
        IdentityHashMap<Envelope, Long> copies = new IdentityHashMap<>();
        Set<Long> taken = new HashSet<>();
        Set<Long> asked = new HashSet<>();
        Set<String> reached = new HashSet<>();
        for (Stored copy = queue.poll(); copy != null; copy = queue.poll()) {
            if (taken.add(copy.id())) {
                Envelope envelope = bundles.envelope(copy.slot());
                copies.put(envelope, copy.id());
                for (String thread : anyPlaced ? neighbours(copy.id(), envelope, asked) : List.<String>of()) {
                    if (reached.add(thread)) {
                        queue.addAll(stored(
                                "SELECT id, bundle, slot FROM place JOIN copy ON id = copy WHERE thread = ?", thread));
                        new Pending(database).add(thread);
                    }
                }
            }
        }
        return copies;
    }

    private List<String> neighbours(long copy, Envelope envelope, Set<Long> asked) throws IOException {
        List<String> threads = new ArrayList<>(database.strings("SELECT thread FROM place WHERE copy = ?", copy));
        List<Long> keys = new ArrayList<>();
        Affinity.wants(envelope, keys::add);
        for (long key : keys) {
            if (asked.add(key)) {
                threads.addAll(
                        database.strings("SELECT thread FROM affinity JOIN place USING (copy) WHERE key = ?", key));
            }
        }
        return threads;
    }

    private List<Stored> stored(String sql, Object value) throws IOException {
        return database.all(
                sql, row -> new Stored(row.getLong(1), new Bundles.Slot(row.getLong(2), row.getInt(3))), value);
    }

    private void place(Outline thread, IdentityHashMap<Envelope, Long> ids) throws IOException {
        String threadId = thread.id();
        Map<Long, Long> offers = new HashMap<>();
        for (int position = 0; position < thread.members().size(); position++) {
            Outline.Member member = thread.members().get(position);
            Identity mail = member.mail();
            for (int rank = 0; rank < mail.copies().size(); rank++) {
                long copy = Objects.requireNonNull(ids.get(mail.copies().get(rank)));
                database.update(
                        "INSERT OR REPLACE INTO place VALUES (?, ?, ?, ?, ?, ?, ?)",
                        copy,
                        threadId,
                        position,
                        rank,
                        Identity.shortId(mail.key()),
                        mail.key(),
                        member.parentKey());

                Affinity.offers(mail.copies().get(rank), key -> offers.putIfAbsent(key, copy));
                offer(Affinity.ofTwins(mail.copies().get(rank)), copy);
            }
        }
        database.update("DELETE FROM unplaced WHERE copy IN (SELECT copy FROM place WHERE thread = ?)", threadId);
        for (Map.Entry<Long, Long> offer : offers.entrySet()) {
            offer(offer.getKey(), offer.getValue());
        }
        new Pending(database)
                .add(threadId, thread.members().get(0).mail().copies().get(0).date());
    }

    private void offer(long key, long copy) throws IOException {
        database.update("INSERT OR IGNORE INTO affinity VALUES (?, ?)", key, copy);
    }
}
