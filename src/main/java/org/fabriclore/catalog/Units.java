package org.fabriclore.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.MailLink;
import org.fabriclore.thread.Envelope;

/** The copies of mail, by the group of corpus files that they were read from. */
public final class Units {

    private static final int COPIES_A_COMMIT = 4000;
    private static final String NAMED = "(SELECT id FROM unit WHERE name IN (SELECT value FROM json_each(?)))";

    /** Something in a file that could not be read as mail. */
    public record Skip(String place, String reason) {}

    private final Database database;

    Units(Database database) {
        this.database = database;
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
            byte[] envelope = Blobs.json(Envelope.of(copy, list, checksum));
            byte[] content = Blobs.pack(mail);
            String link = url == null
                    ? null
                    : MailLink.ofUrl(url)
                            .filter(found -> found.messageId().isEmpty())
                            .map(MailLink::key)
                            .orElse(null);
            // Another thread's commit must not fall between these rows.
            synchronized (database) {
                long id = database.number(
                        "INSERT INTO copy (unit, checksum, list, url, link, envelope) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
                        unit,
                        checksum,
                        list,
                        url,
                        link,
                        envelope);
                database.update("INSERT INTO content VALUES (?, ?)", id, content);
                database.update("INSERT INTO unplaced VALUES (?)", id);
                if (id % COPIES_A_COMMIT == 0) {
                    database.commit();
                }
            }
        }

        public void skip(Skip skip) throws IOException {
            database.update("INSERT INTO skipped VALUES (?, ?, ?)", unit, skip.place(), skip.reason());
        }

        public void finish(String stamp) throws IOException {
            synchronized (database) {
                for (long checksum : unseen) {
                    drop(database.number("SELECT id FROM copy WHERE unit = ? AND checksum = ?", unit, checksum));
                }
                database.update("UPDATE unit SET stamp = ? WHERE id = ?", stamp, unit);
            }
        }

        private void drop(long copy) throws IOException {
            new Placements(database).unsettle(copy);
            database.update("DELETE FROM copy WHERE id = ?", copy);
            database.update("DELETE FROM content WHERE copy = ?", copy);
            database.update("DELETE FROM unplaced WHERE copy = ?", copy);
        }
    }
}
