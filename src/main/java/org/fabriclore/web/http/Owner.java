package org.fabriclore.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.IOException;
import java.security.MessageDigest;
import java.time.Duration;
import org.fabriclore.catalog.Threads;
import org.fabriclore.corpus.Mark;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.Curator;
import org.fabriclore.search.Library;
import org.fabriclore.search.thread.Lines;
import org.jspecify.annotations.Nullable;

/** What somebody who has shown the site's token may change. */
public final class Owner {
    private static final Duration WAIT_FOR_INDEX = Duration.ofSeconds(2);

    private final Updater updater;
    private final Library library;
    private final Curator curator;

    private Owner(Updater updater, Library library) {
        this.updater = updater;
        this.library = library;
        curator = new Curator(library);
    }

    /** Refuses a token that is missing or wrong, and any on a read-only site. */
    public static Owner provedBy(@Nullable String token, Site site, Context request) {
        byte[] expected = site.requireWritable().getBytes(UTF_8);
        if (token == null || !MessageDigest.isEqual(expected, token.getBytes(UTF_8))) {
            throw new Refusal(401, "The token is missing or wrong.");
        }
        return new Owner(site.updater(), site.library(request));
    }

    /** Makes a mail, or just these lines of it, its thread's answer. */
    public Threads.Location accept(String messageId, @Nullable Lines lines) throws IOException {
        Threads.Location mail = locate(messageId);
        save(curator.accept(mail, lines));
        return mail;
    }

    public Threads.Location undoAccept(String messageId) throws IOException {
        Threads.Location mail = locate(messageId);
        save(new Mark(Mark.Action.UNACCEPT, mail.mailKey()));
        return mail;
    }

    /** Adds a note to a mail's thread or to an error. */
    public Mark note(String id, String text) throws IOException {
        return save(curator.note(id, text).orElseThrow(() -> Refusal.unknown("mail or error")));
    }

    public Mark undoNote(String id) throws IOException {
        return save(curator.undoNote(id).orElseThrow(() -> Refusal.unknown("mail or error")));
    }

    private Threads.Location locate(String messageId) throws IOException {
        return library.locate(messageId).orElseThrow(() -> Refusal.unknown("mail"));
    }

    /** The thread's page shows the mark at once. Behind a long writer, searches show it when that ends. */
    private Mark save(Mark mark) throws IOException {
        updater.mark(mark, WAIT_FOR_INDEX);
        return mark;
    }
}
