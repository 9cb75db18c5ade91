package org.fabriclore.web.http;

import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.index.Unavailable;
import org.fabriclore.search.query.BadRequest;

/** Why a request failed, in the form of RFC 9457. */
public record Problem(int status, String title, String detail) {

    public static Problem of(Exception failure) {
        String message = String.valueOf(failure.getMessage());
        if (failure instanceof BadRequest) {
            return of(400, message);
        } else if (failure instanceof Refusal refusal) {
            return of(refusal.status(), message);
        } else if (failure instanceof HttpResponseException routing) {
            return of(routing.getStatus(), routing.getStatus() == 404 ? "There is nothing at this address." : message);
        } else if (failure instanceof WriterLock.Busy) {
            return of(409, "New mail is being added. Try again when that has finished.");
        } else if (failure instanceof Unavailable) {
            return of(503, message);
        } else if (failure instanceof HomeException) {
            // Its message names the server's files.
            return of(
                    503,
                    "The archive cannot be read or written now. The server's log and `fabriclore check` tell why.");
        } else if (failure instanceof UncheckedIOException && failure.getCause() instanceof IOException cause) {
            return of(cause);
        }
        return of(500, "The server failed. Its log has the cause, and `fabriclore check` tests the index.");
    }

    private static Problem of(int status, String detail) {
        return new Problem(status, HttpStatus.forStatus(status).getMessage(), detail);
    }
}
