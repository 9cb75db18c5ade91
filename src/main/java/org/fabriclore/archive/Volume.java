package org.fabriclore.archive;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;
import org.jspecify.annotations.Nullable;

/**
 * Collects what the readers find in one unit, such as a pipermail month. Most mail goes straight on to the sink. The
 * records, pages and indexes of a month wait for each other, so that each mail comes out once and knows its page.
 */
final class Volume {

    /** Characters. Past this, what has gathered is sent on, linked as far as it can be. */
    private static final long MOST_HELD = 128L * Limits.MEGABYTE;

    private static final int OVERHEAD = 500;

    private final MailSink sink;
    private final boolean severalFiles;
    private final List<List<Copy>> texts = new ArrayList<>();
    private final Map<String, PageListing> listings = new TreeMap<>();
    private final Map<String, Mail> pages = new HashMap<>();
    private final Edits edits = new Edits();
    private long held;

    Volume(MailSink sink, boolean severalFiles) {
        this.sink = sink;
        this.severalFiles = severalFiles;
    }

    void nextFile() {
        if (texts.isEmpty() || !texts.get(texts.size() - 1).isEmpty()) {
            texts.add(new ArrayList<>());
        }
    }

    void add(Copy copy) {
        if (severalFiles && copy.url() == null && copy.fidelity().compareTo(Fidelity.ARCHIVE_TEXT) <= 0) {
            texts.get(texts.size() - 1).add(copy);
            hold(copy.mail().body().length());
        } else {
            sink.mail(copy);
        }
    }

    /** Takes a text that a later file or line may hold in an edited form. */
    void addEditable(Copy copy, @Nullable Instant edited, Instant stored) {
        edits.revised(copy, edited, stored).ifPresent(sink::mail);
    }

    void addPage(PageListing listing, Mail mail) {
        Mail rival = pages.put(listing.name(), mail);
        PageListing known = listings.get(listing.name());
        if (known != null && rival != null && !rival.equals(mail)) {
            // Another file of the same name, as after an archive was rebuilt.
            sink.mail(pageCopy(rival, known));
            known = null;
        }
        listings.put(listing.name(), known == null ? listing : listing.with(known));
        hold(mail.body().length());
    }

    void addListing(PageListing listing) {
        listings.merge(listing.name(), listing, PageListing::with);
        hold(0);
    }

    void skipped(String where, String reason) {
        sink.skipped(where, reason);
    }

    private void hold(int characters) {
        held += characters + OVERHEAD;
        if (held > MOST_HELD) {
            finish();
            nextFile();
        }
    }

    void finish() {
        List<Copy> records = records();
        List<PageListing> listed = List.copyOf(listings.values());
        Map<Integer, PageListing> linked =
                PageMatcher.match(records.stream().map(Copy::mail).toList(), listed);
        Map<String, String> ids = new HashMap<>();
        for (int i = 0; i < records.size(); i++) {
            Copy record = records.get(i);
            PageListing listing = linked.get(i);
            if (listing == null) {
                sink.mail(record);
            } else {
                ids.put(listing.name(), record.mail().messageId());
                sink.mail(new Copy(
                        merge(record, pages.get(listing.name())), record.fidelity(), record.list(), listing.url()));
            }
        }
        List<PageListing> alone = listed.stream()
                .filter(listing -> pages.containsKey(listing.name()) && !ids.containsKey(listing.name()))
                .toList();
        listed.forEach(listing -> ids.computeIfAbsent(listing.name(), name -> idOf(listing)));
        alone.forEach(listing -> sink.mail(pageCopy(threaded(listing, ids), listing)));
        texts.clear();
        listings.clear();
        pages.clear();
        held = 0;
    }

    /** The longest text, and what only the others have: a volume's {@code .gz} can lag behind its {@code .txt}. */
    private List<Copy> records() {
        texts.sort(Comparator.comparingInt(text -> -text.size()));
        List<Copy> records = new ArrayList<>();
        for (List<Copy> text : texts) {
            Set<Copy> known = new HashSet<>(records);
            text.stream().filter(record -> !known.contains(record)).forEach(records::add);
        }
        return records;
    }

    private @Nullable String idOf(PageListing listing) {
        Mail page = pages.get(listing.name());
        return !listing.id().isEmpty() ? listing.id() : page == null ? null : page.messageId();
    }

    /** The text has the headers. But it turns what its charset lacks into question marks, and the page does not. */
    private static Mail merge(Copy record, @Nullable Mail page) {
        Mail text = record.mail();
        if (page == null
                || record.fidelity() == Fidelity.RAW
                || questionMarks(page) >= questionMarks(text)
                || page.body().length() < text.body().length() * 0.9) {
            return text;
        }
        return new Mail(
                text.messageId(),
                text.references(),
                text.subject(),
                text.author(),
                text.date(),
                page.body(),
                text.attachments());
    }

    private static long questionMarks(Mail mail) {
        return mail.body().chars().filter(c -> c == '?').count();
    }

    /** A page without a record takes its parent and time from the thread index. */
    private Mail threaded(PageListing listing, Map<String, String> ids) {
        Mail page = Objects.requireNonNull(pages.get(listing.name()));
        Set<String> references = new LinkedHashSet<>(page.references());
        Optional.ofNullable(listing.parent()).map(ids::get).ifPresent(references::add);
        String id = ids.getOrDefault(listing.name(), page.messageId());
        return Mails.of(
                id,
                List.copyOf(references),
                page.subject(),
                page.author(),
                listing.date(),
                new Content(page.body(), page.attachments()));
    }

    private static Copy pageCopy(Mail mail, PageListing listing) {
        return new Copy(mail, Fidelity.PAGE, ListNames.ofSubject(mail.subject()), listing.url());
    }
}
