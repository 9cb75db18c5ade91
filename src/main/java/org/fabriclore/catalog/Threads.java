package org.fabriclore.catalog;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fabriclore.mail.Mail;
import org.fabriclore.mail.MailLink;
import org.fabriclore.thread.Identity;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.ThreadedMail;
import org.jspecify.annotations.Nullable;

/** Reads threaded mail, hidden mail included. */
public final class Threads {

    /** Where a mail is. */
    public record Location(String threadId, String mailKey) {}

    private record Placed(
            Bundles.Slot slot,
            String mail,
            @Nullable String parent,
            String list,
            @Nullable String url) {}

    private final Database database;
    private final Bundles bundles;

    Threads(Database database, Bundles bundles) {
        this.database = database;
        this.bundles = bundles;
    }

    public long mails() throws IOException {
        return database.number("SELECT count(DISTINCT short_id) FROM place");
    }

    public List<String> ids() throws IOException {
        return database.strings("SELECT DISTINCT thread FROM place ORDER BY thread");
    }

    /** A thread with no mail where the id is unknown. */
    public MailThread load(String id) throws IOException {
        Map<String, List<Placed>> copiesByMail = new LinkedHashMap<>();
        for (Placed copy : database.all(
                "SELECT bundle, slot, mail, parent, list, url FROM place JOIN copy ON id = copy WHERE thread = ? ORDER BY position, rank",
                row -> new Placed(
                        new Bundles.Slot(row.getLong(1), row.getInt(2)),
                        row.getString(3),
                        row.getString(4),
                        row.getString(5),
                        row.getString(6)),
                id)) {
            copiesByMail.computeIfAbsent(copy.mail(), key -> new ArrayList<>()).add(copy);
        }
        List<ThreadedMail> mails = new ArrayList<>();
        for (List<Placed> copies : copiesByMail.values()) {
            mails.add(new ThreadedMail(
                    copies.get(0).mail(),
                    copies.get(0).parent(),
                    bestOf(copies),
                    copies.stream().map(Placed::list).distinct().sorted().toList(),
                    copies.stream()
                            .map(Placed::url)
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList()));
        }
        return new MailThread(id, mails);
    }

    public Optional<Location> byShortId(String shortId) throws IOException {
        return database.first(
                "SELECT thread, mail FROM place WHERE short_id = ? LIMIT 1",
                row -> new Location(row.getString(1), row.getString(2)),
                shortId);
    }

    public Optional<Location> byLink(MailLink link) throws IOException {
        Optional<String> messageId = link.messageId();
        return messageId.isPresent()
                ? byShortId(Identity.shortId(messageId.get()))
                : database.first(
                        "SELECT thread, mail FROM copy JOIN place ON copy = id WHERE link = ? ORDER BY mail LIMIT 1",
                        row -> new Location(row.getString(1), row.getString(2)),
                        link.key());
    }

    /** The best copy, with a date from another where it has none. */
    private Mail bestOf(List<Placed> copies) throws IOException {
        Mail best = bundles.mail(copies.get(0).slot());
        Instant date = best.date();
        for (int i = 1; date == null && i < copies.size(); i++) {
            date = bundles.mail(copies.get(i).slot()).date();
        }
        return new Mail(
                best.messageId(),
                best.references(),
                best.subject(),
                best.author(),
                date,
                best.body(),
                best.attachments());
    }
}
