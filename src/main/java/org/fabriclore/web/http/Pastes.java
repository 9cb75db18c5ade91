package org.fabriclore.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.fabriclore.search.query.Request;

/** Reads request bodies. A large paste takes several times its size in memory, so large ones wait their turn. */
public final class Pastes {
    private static final int SMALL_BYTES = 256 << 10;

    /** Each holds one of the server's threads. */
    private static final int MOST_WAITING = 16;

    private static final Duration LONGEST_WAIT = Duration.ofSeconds(20);

    public interface Work {
        void with(String body) throws IOException;
    }

    private final Semaphore largeOnes = new Semaphore(2, true);

    public void read(Context request, Work work) throws IOException, InterruptedException {
        requireWithinLimit(request.req().getContentLengthLong());
        InputStream in = request.bodyInputStream();
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        body.write(in.readNBytes(SMALL_BYTES));
        if (body.size() < SMALL_BYTES) {
            work.with(body.toString(UTF_8));
            return;
        }
        if (largeOnes.getQueueLength() >= MOST_WAITING
                || !largeOnes.tryAcquire(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS)) {
            throw busy();
        }
        try {
            body.write(in.readNBytes(Request.LARGEST_PASTE_BYTES - SMALL_BYTES + 1));
            requireWithinLimit(body.size());
            work.with(body.toString(UTF_8));
        } finally {
            largeOnes.release();
        }
    }

    public static Refusal busy() {
        return new Refusal(
                429, "The server is busy with other large pastes. Try again, or paste only the end of the log.");
    }

    private static void requireWithinLimit(long bytes) {
        if (bytes > Request.LARGEST_PASTE_BYTES) {
            throw new Refusal(413, Request.PASTE_TOO_LARGE);
        }
    }
}
