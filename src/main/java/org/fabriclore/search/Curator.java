package org.fabriclore.search;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.Threads;
import org.fabriclore.corpus.Mark;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.Extractor;
import org.fabriclore.extract.Takedown;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.thread.ThreadedMail;
import org.jspecify.annotations.Nullable;

/**
 * Turns what the owner asks for into a mark, after checking it against the archive. It writes nothing. A wrong request
 * throws {@link BadRequest}.
 */
public record Curator(Library library) {

    public static final int LONGEST_NOTE = 4000;

    private static final Pattern ERROR_ID = Pattern.compile("(?:\\S*/errors/)?([0-9a-f]{12})(?:[?#]\\S*)?");

    /** How many mails of its thread show a quote of this one. */
    public long quotesOf(Threads.Location mail) throws IOException {
        return library.snapshots()
                .use(snapshot -> Takedown.quoting(
                        snapshot.catalog().threads().load(mail.threadId()), mail.mailKey(), snapshot.markState()));
    }

    /** Accepts a mail that is not hidden; with lines, just those are the answer. */
    public Mark accept(Threads.Location mail, @Nullable Lines lines) throws IOException {
        if (lines == null) {
            return new Mark(Mark.Action.ACCEPT, mail.mailKey());
        }
        String body = library.thread(mail.threadId())
                .flatMap(thread -> thread.mail(mail.mailKey()))
                .map(MailView::body)
                .orElse("");
        long count = body.lines().count();
        if (lines.last() > count) {
            throw new BadRequest("There is no such line: this mail has " + count + " lines.");
        }
        if (lines.of(body).isBlank()) {
            throw new BadRequest("Those lines are blank, and so cannot be the answer.");
        }
        return new Mark(Mark.Action.ACCEPT, mail.mailKey(), new Mark.PickedLines(lines.first(), lines.last()), null);
    }

    /** The text that the thread would show as its answer, were this mark made. */
    public String preview(Threads.Location mail, Mark accept) throws IOException {
        return library.snapshots().use(snapshot -> {
            List<Mark> marks = new ArrayList<>(snapshot.marks().read());
            marks.add(accept);
            return new Extractor(snapshot.vocabulary(), MarkState.of(marks))
                    .study(snapshot.catalog().threads().load(mail.threadId()))
                    .map(ThreadStudy::answer)
                    .map(answer -> Addresses.obscure(answer.text()))
                    .orElse("");
        });
    }

    /** Adds a note to the thread of the mail, or else the error, that an id or address names. Empty where there is none. */
    public Optional<Mark> note(String typed, String text) throws IOException {
        String words = text.replace("\r\n", "\n").strip();
        if (words.isEmpty() || words.length() > LONGEST_NOTE) {
            throw new BadRequest("A note has from 1 to " + LONGEST_NOTE + " characters.");
        }
        Mark.Note note = new Mark.Note(words, Instant.now());
        Optional<Threads.Location> mail = library.locate(typed);
        return mail.isPresent()
                ? Optional.of(new Mark(Mark.Action.NOTE, mail.get().mailKey(), null, note))
                : errorId(typed).map(id -> new Mark(Mark.Action.NOTE_ERROR, id, null, note));
    }

    /** Takes back the latest note on that thread or error. Empty where there is no such thread or error. */
    public Optional<Mark> undoNote(String typed) throws IOException {
        Optional<Threads.Location> mail = library.locateEvenHidden(typed);
        Matcher error = ERROR_ID.matcher(typed.strip());
        List<String> errorIds =
                errorId(typed).or(() -> error.matches() ? Optional.of(error.group(1)) : Optional.empty()).stream()
                        .toList();
        List<Mark> notes = library.snapshots()
                .use(snapshot -> mail.isEmpty()
                        ? snapshot.markState().notesOnErrors(errorIds)
                        : snapshot.markState()
                                .notesOnMails(snapshot
                                        .catalog()
                                        .threads()
                                        .load(mail.get().threadId())
                                        .mails()
                                        .stream()
                                        .map(ThreadedMail::key)
                                        .toList()));
        if (!notes.isEmpty()) {
            Mark latest = notes.get(notes.size() - 1);
            return Optional.of(
                    new Mark(latest.isOnError() ? Mark.Action.UNNOTE_ERROR : Mark.Action.UNNOTE, latest.messageId()));
        }
        if (mail.isPresent() || errorId(typed).isPresent()) {
            throw new BadRequest("There is no note to take back.");
        }
        return Optional.empty();
    }

    private Optional<String> errorId(String typed) throws IOException {
        Matcher id = ERROR_ID.matcher(typed.strip());
        return id.matches()
                ? library.snapshots()
                        .use(snapshot -> {
                            Findings findings = snapshot.catalog().findings();
                            return findings.error(
                                    findings.errorsMeant(id.group(1)).get(0));
                        })
                        .map(Findings.KnownError::id)
                : Optional.empty();
    }
}
