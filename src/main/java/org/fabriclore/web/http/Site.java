package org.fabriclore.web.http;

import io.javalin.http.Context;
import java.io.IOException;
import java.net.URI;
import org.fabriclore.catalog.Threads;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.Library;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshots;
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

    /**
     * Accepts a mail as its thread's answer, or takes that back, and returns where the mail is.
     *
     * @deprecated Use {@link Owner}.
     */
    @Deprecated
    public Threads.Location accept(Context request, String messageId, boolean undo, @Nullable String shown)
            throws IOException {
        Owner owner = Owner.provedBy(shown, this, request);
        return undo ? owner.undoAccept(messageId) : owner.accept(messageId, null);
    }

    @Override
    public String toString() {
        // Keeps the token out of any log.
        return "Site at " + publicUrl;
    }
}
