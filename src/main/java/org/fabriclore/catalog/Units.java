package org.fabriclore.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.MailLink;
import org.fabriclore.thread.Envelope;
import org.jspecify.annotations.Nullable;

/** The copies of mail, by the group of corpus files that they were read from. */
public final class Units {

    private static final int BUNDLES_A_COMMIT = 1000;

    /** So much mail is sorted by subject before it is bundled: about two months of a busy list. */
    private static final int WAITING_BYTES = 8 << 20;

    private static final String NAMED = "(SELECT id FROM unit WHERE name IN (SELECT value FROM json_each(?)))";

    /** Something in a file that could not be read as mail. */
    public record Skip(String place, String reason) {}

    /** A copy that is not stored yet. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Waiting(
            String topic,
            long checksum,
            String list,
            @Nullable String url,
            @Nullable String link,
            byte[] envelope,
            byte[] mail) {}

    private final Database database;
    private final Placements placements;

    Units(Database database, Placements placements) {
        this.database = database;
        this.placements = placements;
    }

    /** The stamp that each unit's files had when they were last read whole. */
    public Map<String, String> stamps() throws IOException {
        Map<String, String> stamps = new HashMap<>();
        database.all("SELECT name, stamp FROM unit", row -> Map.entry(row.getString(1), row.getString(2)))
                .forEach(unit -> stamps.put(unit.getKey(), unit.getValue()));
        return stamps;
    }

    /** How many different mails these units hold. */
    public long mailsIn(Collection<String> units) throws IOException {
        return database.number(
                "SELECT count(DISTINCT short_id) FROM copy JOIN place ON copy = id WHERE unit IN " + NAMED,
                json(units));
    }

    public List<Skip> skipsIn(Collection<String> units) throws IOException {
        return database.all(
                "SELECT place, reason FROM skipped WHERE unit IN " + NAMED + " ORDER BY place",
                row -> new Skip(row.getString(1), row.getString(2)),
                json(units));
    }

    private static String json(Collection<String> units) throws IOException {
        return new String(Blobs.json(units), UTF_8);
    }

    public long skips() throws IOException {
        return database.number("SELECT count(*) FROM skipped");
    }

    public void remove(String unit) throws IOException {
        read(unit).finish("");
        database.update("DELETE FROM unit WHERE name = ?", unit);
    }

    /** Starts to take a unit's mail anew. Copies that it held before and holds still are left alone. */
    public Reading read(String unit) throws IOException {
        database.update(
                "INSERT INTO unit (name, stamp) VALUES (?, '') ON CONFLICT (name) DO UPDATE SET stamp = ''", unit);
        long id = database.number("SELECT id FROM unit WHERE name = ?", unit);
        database.update("DELETE FROM skipped WHERE unit = ?", id);
        return new Reading(id, database.all("SELECT checksum FROM copy WHERE unit = ?", row -> row.getLong(1), id));
    }

    /** One pass over one unit, by one thread. */
    public final class Reading {

        private final long unit;
        private final Set<Long> unseen;
        private final Set<Long> seen = new HashSet<>();
        private final List<Waiting> waiting = new ArrayList<>();
        private long waitingBytes;

        private Reading(long unit, List<Long> checksums) {
            this.unit = unit;
            this.unseen = new HashSet<>(checksums);
        }

        public void add(Copy copy, String list) throws IOException {
            byte[] mail = Blobs.bytesOf(copy.mail());
            String url = copy.url();
            String source = list + " " + copy.fidelity() + " " + url + (copy.revision() == 0 ? "" : copy.revision());
            long checksum = Blobs.checksum(mail, source.getBytes(UTF_8));
            if (!seen.add(checksum) || unseen.remove(checksum)) {
                return;
            }
            Envelope envelope = Envelope.of(copy, list, checksum);

            String link = url == null
                    ? null
                    : MailLink.ofUrl(url)
                            .filter(found -> found.messageId().isEmpty())
                            .map(MailLink::key)
                            .orElse(null);
            waiting.add(new Waiting(envelope.topic(), checksum, list, url, link, Blobs.json(envelope), mail));
            waitingBytes += mail.length;
            if (waitingBytes > WAITING_BYTES) {
                storeWaiting();
            }
        }

        private void storeWaiting() throws IOException {
            waiting.sort(Comparator.comparing(Waiting::topic));
            for (int from = 0, to; from < waiting.size(); from = to) {
                long bytes = waiting.get(from).mail().length;
                for (to = from + 1;
                        to < waiting.size() && bytes + waiting.get(to).mail().length <= Bundles.BYTES;
                        to++) {
                    bytes += waiting.get(to).mail().length;
                }
                store(waiting.subList(from, to));
            }
            waiting.clear();
            waitingBytes = 0;
        }

        private void store(List<Waiting> copies) throws IOException {
            byte[] envelopes =
                    Bundles.pack(copies.stream().map(Waiting::envelope).toList());
            byte[] mails = Bundles.pack(copies.stream().map(Waiting::mail).toList());
            // Another thread's commit must not fall between these rows.
            synchronized (database) {
                long bundle = database.number(
                        "INSERT INTO bundle (envelopes, mails) VALUES (?, ?) RETURNING id", envelopes, mails);
                for (int slot = 0; slot < copies.size(); slot++) {
                    Waiting copy = copies.get(slot);
                    database.update(
                            "INSERT INTO copy (unit, checksum, list, url, link, bundle, slot) VALUES (?, ?, ?, ?, ?, ?, ?)",
                            unit,
                            copy.checksum(),
                            copy.list(),
                            copy.url(),
                            copy.link(),
                            bundle,
                            slot);
                }
                database.update("INSERT INTO unplaced SELECT id FROM copy WHERE bundle = ?", bundle);
                if (bundle % BUNDLES_A_COMMIT == 0) {
                    database.commit();
                }
            }
        }

        public void skip(Skip skip) throws IOException {
            database.update("INSERT INTO skipped VALUES (?, ?, ?)", unit, skip.place(), skip.reason());
        }

        public void finish(String stamp) throws IOException {
            storeWaiting();
            synchronized (database) {
                for (long checksum : unseen) {
                    drop(database.number("SELECT id FROM copy WHERE unit = ? AND checksum = ?", unit, checksum));
                }
                database.update("UPDATE unit SET stamp = ? WHERE id = ?", stamp, unit);
            }
        }

        private void drop(long copy) throws IOException {
            placements.unsettle(copy);
            long bundle = database.number("SELECT bundle FROM copy WHERE id = ?", copy);
            database.update("DELETE FROM copy WHERE id = ?", copy);
            database.update(
                    "DELETE FROM bundle WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM copy WHERE bundle = ?1)", bundle);
            database.update("DELETE FROM unplaced WHERE copy = ?", copy);
        }
    }
}
