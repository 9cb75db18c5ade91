package org.fabriclore.catalog;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.extract.MailStudy;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.mail.MailLink;

/** What extraction found, kept so that a search need not read mail again. Hidden mail never gets here. */
public final class Findings {

    /** An error, and the number of threads that report it. */
    public record KnownError(String id, String signature, String title, int threads) {}

    private static final Database.Row<KnownError> KNOWN_ERROR =
            row -> new KnownError(row.getString(1), row.getString(2), row.getString(3), row.getInt(4));

    private static final int REMEMBERED_BYTES = 48 << 20;

    /** The revision is a checksum of the words, so none of a mail that was hidden since is remembered under it. */
    private record Version(String threadId, long revision) {}

    private final Database database;

    /** Long threads match many searches, and unpacking them would be a fifth of each search's time. */
    private final Recent<Version, List<OwnWords>> recentWords = new Recent<>(REMEMBERED_BYTES);

    Findings(Database database) {
        this.database = database;
    }

    /** Replaces what is kept of a thread, and returns its revision: a checksum that its search document repeats. */
    public long save(ThreadStudy study) throws IOException {
        String id = study.id();
        List<Sighting> sightings = Sighting.in(study);
        ThreadCard shown = ThreadCard.of(study);
        byte[] card = Blobs.json(shown);
        byte[] words = Blobs.pack(OwnWords.bytesOf(study));
        byte[] packedSightings = Blobs.pack(Blobs.json(sightings));
        long revision = Blobs.checksum(card, words);
        List<Map.Entry<String, String>> renamed = study.mails().stream()
                .filter(mail -> !mail.failures().isEmpty())
                .flatMap(mail -> Failures.renamedIn(mail.passage().read(), mail.failures()).entrySet().stream())
                .toList();
        synchronized (database) {
            remove(id);
            database.update(
                    "INSERT INTO thread VALUES (?, ?, ?, ?)",
                    id,
                    revision,
                    study.mails().size(),
                    card);
            database.update("INSERT INTO words VALUES (?, ?)", id, words);
            if (!sightings.isEmpty()) {
                database.update("INSERT INTO sightings VALUES (?, ?)", id, packedSightings);
            }
            for (Sighting sighting : sightings) {
                Failure error = sighting.failure();
                if (!error.fallout() && !study.connections().repeatedErrors().contains(error.id())) {
                    database.update(
                            "INSERT OR IGNORE INTO error VALUES (?, ?, ?, ?, ?, ?)",
                            error.id(),
                            id,
                            error.signature(),
                            error.title(),
                            error.line(),
                            shown.about(error.id()).status() == Status.SOLVED);
                }
            }
            for (Map.Entry<String, String> ids : renamed) {
                database.update("INSERT OR IGNORE INTO renamed VALUES (?, ?, ?)", ids.getKey(), ids.getValue(), id);
            }
            for (SetupReport report : SetupReport.in(study)) {
                database.update("INSERT INTO setup VALUES (?, ?)", id, Blobs.json(report));
            }
            for (MailStudy mail : study.mails()) {
                for (MailLink link : mail.links()) {
                    database.update("INSERT INTO link VALUES (?, ?, ?)", link.key(), id, mail.key());
                }
            }
        }
        return revision;
    }

    public void remove(String threadId) throws IOException {
        if (database.strings("DELETE FROM thread WHERE id = ? RETURNING id", threadId)
                .isEmpty()) {
            return;
        }
        for (String table : List.of("words", "sightings", "error", "renamed", "setup", "link")) {
            database.update("DELETE FROM " + table + " WHERE thread = ?", threadId);
        }
    }

    public long mails() throws IOException {
        return database.number("SELECT sum(mails) FROM thread");
    }

    public Map<String, Long> revisions() throws IOException {
        Map<String, Long> revisions = new HashMap<>();
        database.all("SELECT id, revision FROM thread", row -> Map.entry(row.getString(1), row.getLong(2)))
                .forEach(thread -> revisions.put(thread.getKey(), thread.getValue()));
        return revisions;
    }

    /** Whether the thread is still as it was at this revision. */
    public boolean isAt(String threadId, long revision) throws IOException {
        return database.number("SELECT count(*) FROM thread WHERE id = ? AND revision = ?", threadId, revision) > 0;
    }

    /** One page of thread ids, in a stable order. */
    public List<String> threadIds(int offset, int limit) throws IOException {
        return database.strings("SELECT id FROM thread ORDER BY id LIMIT ? OFFSET ?", limit, offset);
    }

    public Optional<ThreadCard> card(String threadId) throws IOException {
        Optional<byte[]> card = blob("SELECT card FROM thread WHERE id = ?", threadId);
        return card.isEmpty() ? Optional.empty() : Optional.of(Blobs.read(card.get(), ThreadCard.class));
    }

    public List<OwnWords> words(String threadId) throws IOException {
        List<OwnWords> mails = recentWords.get(
                new Version(threadId, database.number("SELECT revision FROM thread WHERE id = ?", threadId)));
        if (mails != null) {
            return mails;
        }
        Optional<Map.Entry<Long, byte[]>> stored = database.first(
                "SELECT revision, words FROM thread JOIN words ON thread = id WHERE id = ?",
                row -> Map.entry(row.getLong(1), row.getBytes(2)),
                threadId);
        if (stored.isEmpty()) {
            return List.of();
        }
        byte[] bytes = Blobs.unpack(stored.get().getValue());
        mails = List.copyOf(OwnWords.from(bytes));
        recentWords.put(new Version(threadId, stored.get().getKey()), mails, bytes.length);
        return mails;
    }

    public List<Sighting> sightings(String threadId) throws IOException {
        Optional<byte[]> packed = blob("SELECT sightings FROM sightings WHERE thread = ?", threadId);
        return packed.isEmpty() ? List.of() : List.of(Blobs.read(Blobs.unpack(packed.get()), Sighting[].class));
    }

    public Optional<KnownError> error(String id) throws IOException {
        return database.first(
                "SELECT id, signature, min(title), count(*) FROM error WHERE id = ? GROUP BY id", KNOWN_ERROR, id);
    }

    /** The errors that an id means: itself, or those that the first release gave it to, commonest first. */
    public List<String> errorsMeant(String id) throws IOException {
        List<String> successors = database.strings("""
                SELECT id FROM renamed WHERE former = ? AND NOT EXISTS (SELECT 1 FROM error WHERE id = ?)
                GROUP BY id ORDER BY count(*) DESC, id
                """, id, id);
        return successors.isEmpty() ? List.of(id) : successors;
    }

    /** The threads that count for an error: of the postings of one patch, only the best does. */
    public List<String> threadsWith(String errorId) throws IOException {
        return database.strings("SELECT thread FROM error WHERE id = ?", errorId);
    }

    /** In how many of those threads this very error was fixed. */
    public int timesFixed(String errorId) throws IOException {
        return Math.toIntExact(database.number("SELECT count(*) FROM error WHERE id = ? AND fixed", errorId));
    }

    public Optional<String> errorTitle(String id) throws IOException {
        return database.strings("SELECT min(title) FROM error WHERE id = ? GROUP BY id", id).stream()
                .findFirst();
    }

    /** Errors whose title or printed line holds the text, or that it names as a code or an errno. Commonest first. */
    public List<KnownError> errors(String text, int offset, int limit) throws IOException {
        String id = errorsMeant(Failures.idOf(text).orElse("")).get(0);
        String inTitle = Failures.errnoPrintedAs(text).orElse(text);
        return database.all("""
                SELECT id, signature, min(title), count(*) FROM error GROUP BY id
                HAVING id = ? OR max(instr(lower(title), lower(?)) OR instr(lower(line), lower(?)))
                ORDER BY count(*) DESC, min(title), id LIMIT ? OFFSET ?
                """, KNOWN_ERROR, id, inTitle, text, limit, offset);
    }

    public long distinctErrors() throws IOException {
        return database.number("SELECT count(DISTINCT id) FROM error");
    }

    public List<SetupReport> setups() throws IOException {
        List<SetupReport> reports = new ArrayList<>();
        for (byte[] report : database.all("SELECT report FROM setup ORDER BY thread, rowid", row -> row.getBytes(1))) {
            reports.add(Blobs.read(report, SetupReport.class));
        }
        return reports;
    }

    /** The mails that point at this target. */
    public List<Threads.Location> linksTo(MailLink target) throws IOException {
        return database.all(
                "SELECT thread, mail FROM link WHERE target = ?",
                row -> new Threads.Location(row.getString(1), row.getString(2)),
                target.key());
    }

    private Optional<byte[]> blob(String sql, String threadId) throws IOException {
        return database.first(sql, row -> row.getBytes(1), threadId);
    }
}
