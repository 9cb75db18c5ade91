package org.fabriclore.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.URI;
import java.security.MessageDigest;
import java.time.Duration;
import org.fabriclore.catalog.Threads;
import org.fabriclore.corpus.Mark;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.Curator;
import org.fabriclore.search.Library;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.search.thread.Lines;
import org.jspecify.annotations.Nullable;

/**
 * What a server serves, and how it is reached.
 *
 * @param publicUrl the address that users see, with any path prefix; null to take it from each request
 * @param token what the owner has to show in order to accept an answer or write a note; null for a read-only server
 */
public record Site(
        Snapshots snapshots,
        Updater updater,
        @Nullable URI publicUrl,
        @Nullable String token) {

    private static final Duration WAIT_FOR_INDEX = Duration.ofSeconds(2);

    /** The path that every address of this site starts with; empty, or with a slash at its start only. */
    public String prefix() {
        return publicUrl == null ? "" : publicUrl.getRawPath().replaceFirst("/+$", "");
    }

    /** Gives whole addresses, for links that leave the site. */
    public Library library(Context request) {
        String base = publicUrl == null ? request.scheme() + "://" + request.host() : publicUrl.toString();
        return new Library(snapshots, new Permalinks(base));
    }

    /** Returns the token, or refuses where there is none. */
    public String requireWritable() {
        if (token == null) {
            throw new Refusal(403, "This server is read-only: its owner has set no token.");
        }
        return token;
    }

    /** Accepts a mail as its thread's answer, or takes that back, and returns where the mail is. */
    public Threads.Location accept(Context request, String messageId, boolean undo, @Nullable String shown)
            throws IOException {
        return accept(request, messageId, null, undo, shown);
    }

    /** With lines, just those become the answer. */
    public Threads.Location accept(
            Context request, String messageId, @Nullable Lines lines, boolean undo, @Nullable String shown)
            throws IOException {
        requireToken(shown);
        Library library = library(request);
        Threads.Location mail = library.locate(messageId).orElseThrow(() -> Refusal.unknown("mail"));
        mark(undo ? new Mark(Mark.Action.UNACCEPT, mail.mailKey()) : new Curator(library).accept(mail, lines));
        return mail;
    }

    /** Adds a note to a mail's thread or to an error. With no text, takes the latest note back. */
    public Mark note(Context request, String id, @Nullable String text, @Nullable String shown) throws IOException {
        requireToken(shown);
        Curator curator = new Curator(library(request));
        Mark mark = (text == null ? curator.undoNote(id) : curator.note(id, text))
                .orElseThrow(() -> Refusal.unknown("mail or error"));
        mark(mark);
        return mark;
    }

    private void requireToken(@Nullable String shown) {
        byte[] expected = requireWritable().getBytes(UTF_8);
        if (shown == null || !MessageDigest.isEqual(expected, shown.getBytes(UTF_8))) {
            throw new Refusal(401, "The token is missing or wrong.");
        }
    }

    /** The mark is saved, and on the thread's page, at once. Behind a long writer, searches show it when that ends. */
    private void mark(Mark mark) throws IOException {
        updater.mark(mark, WAIT_FOR_INDEX);
    }

    @Override
    public String toString() {
        // Keeps the token out of any log.
        return "Site at " + publicUrl;
    }
}
