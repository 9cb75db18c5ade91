package org.fabriclore.sync;

import java.io.IOException;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.lib.ObjectId;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.sync.InboxHistory.Bookmark;
import org.fabriclore.sync.InboxHistory.Change;
import org.fabriclore.sync.Journal.State;
import org.jspecify.annotations.Nullable;

/**
 * What is known of a list's public-inbox repositories: how far each has been read, and which mail they have removed.
 * Removals are kept for the whole list, so that neither an older epoch nor a stale clone brings such a mail back.
 */
final class InboxNotes {

    private static final Pattern BOOKMARK = Pattern.compile("([0-9a-f]{40}) (\\d{1,9}) (\\d{1,9})");

    private final Journal journal;

    InboxNotes(Corpus corpus, String list) throws IOException {
        journal = new Journal(Journal.folderOf(corpus, list, "public-inbox"));
    }

    /** Null where the shelf holds fewer mails than it did then, as when a bundle was deleted or damaged. */
    @Nullable
    Bookmark bookmark(String reading, int held) {
        Matcher note = BOOKMARK.matcher(journal.labelOf(reading));
        return note.matches() && Integer.parseInt(note.group(3)) <= held
                ? new Bookmark(ObjectId.fromString(note.group(1)), Integer.parseInt(note.group(2)))
                : null;
    }

    void setBookmark(String reading, Bookmark bookmark, int held) throws IOException {
        journal.set(reading, State.SETTLED, bookmark.tip().name() + " " + bookmark.length() + " " + held);
    }

    /** The later change counts: a removed mail can be delivered again. */
    void take(Change change, int epoch) throws IOException {
        String mail = change.mail().name();
        String last = journal.labelOf(mail);
        if (change.added() && last.isEmpty()) {
            return;
        }
        String place = String.format(Locale.ROOT, "%09d.%09d", epoch, change.commit());
        if (change.added() ? place.compareTo(last) > 0 : place.compareTo(last) >= 0) {
            journal.set(mail, change.added() ? State.SETTLED : State.GONE, place);
        }
    }

    boolean isRemoved(ObjectId mail) {
        return journal.is(mail.name(), State.GONE, journal.labelOf(mail.name()));
    }
}
