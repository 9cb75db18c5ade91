package org.fabriclore.catalog;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import org.fabriclore.corpus.Mark;
import org.fabriclore.thread.Identity;
import org.jspecify.annotations.Nullable;

/** The threads whose findings and search document are out of date. It is what makes a crash heal. */
public final class Pending {

    private final Database database;

    Pending(Database database) {
        this.database = database;
    }

    public long count() throws IOException {
        return database.number("SELECT count(*) FROM pending");
    }

    /** The newest first: a report is then studied after the patch that fixes it, and seldom has to be studied again. */
    public List<String> next(int limit) throws IOException {
        return database.strings("SELECT thread FROM pending ORDER BY started DESC, thread LIMIT ?", limit);
    }

    public void clear(List<String> threads) throws IOException {
        for (String thread : threads) {
            database.update("DELETE FROM pending WHERE thread = ?", thread);
        }
    }

    /** Whether these are the marks that the catalogue last followed. */
    public boolean follows(List<Mark> marks) throws IOException {
        return followed().equals(marks.stream().map(Pending::line).toList());
    }

    /** Makes the threads pending whose marks have changed, also where the log was edited or restored. */
    public void follow(List<Mark> marks) throws IOException {
        List<String> before = followed();
        List<String> now = marks.stream().map(Pending::line).toList();
        int same = 0;
        while (same < before.size() && same < now.size() && before.get(same).equals(now.get(same))) {
            same++;
        }
        for (List<String> changed : List.of(before.subList(same, before.size()), now.subList(same, now.size()))) {
            for (String line : changed) {
                database.update("""
                        INSERT OR IGNORE INTO pending (thread)
                        SELECT thread FROM place WHERE short_id = ?1 UNION SELECT thread FROM error WHERE id = ?1
                        """, line.substring(line.lastIndexOf(' ') + 1));
            }
        }
        if (!before.equals(now)) {
            database.update("INSERT OR REPLACE INTO setting VALUES ('marks', ?)", String.join("\n", now));
        }
    }

    void add(String thread) throws IOException {
        database.update("INSERT OR IGNORE INTO pending (thread) VALUES (?)", thread);
    }

    void add(String thread, @Nullable Instant started) throws IOException {
        database.update(
                "INSERT OR REPLACE INTO pending VALUES (?, ?)",
                thread,
                started == null ? null : started.getEpochSecond());
    }

    private List<String> followed() throws IOException {
        return database.strings("SELECT value FROM setting WHERE name = 'marks'").stream()
                .flatMap(String::lines)
                .toList();
    }

    /** Ends with the short id of the mark's mail, or the id of its error. */
    private static String line(Mark mark) {
        String details = Identity.shortId(mark.lines() + " " + mark.note());
        String target = mark.isOnError() ? mark.messageId() : Identity.shortId(mark.messageId());
        return mark.action() + " " + details + " " + target;
    }
}
