package org.fabriclore.web;

import static org.fabriclore.search.query.Request.LARGEST_PASTE_BYTES;
import static org.fabriclore.search.query.Request.PASTE_TOO_LARGE;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.fabriclore.web.http.Pastes;
import org.fabriclore.web.http.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * Takes in a request's whole body before the request gets a thread, so that a client which stalls costs only memory.
 * Where that runs short, the upload that has been under way the longest gives way.
 */
final class Uploads extends Handler.Wrapper {
    /** The attribute of a request whose body was not kept: a {@link Refusal} that says why. */
    static final String REFUSAL = Uploads.class.getName();

    private static final long ROOM_BYTES = 8L * LARGEST_PASTE_BYTES;

    /** A body this small is taken even where large ones that wait their turn fill all the room. */
    private static final int ALWAYS_TAKEN_BYTES = 64 << 10;

    /** Oldest first. It also guards {@link #held}, and what each upload holds. */
    private final Set<Upload> underWay = new LinkedHashSet<>();

    private long held;

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (request.getLength() > LARGEST_PASTE_BYTES) {
            request.setAttribute(REFUSAL, new Refusal(413, PASTE_TOO_LARGE));
        } else if (request.getLength() > 0 || request.getHeaders().contains("Transfer-Encoding")) {
            new Upload(request, response, callback).run();
            return true;
        }
        return super.handle(request, response, callback);
    }

    private final class Upload implements Runnable {
        private final Request request;
        private final Response response;
        private final Callback callback;
        private ByteArrayOutputStream body = new ByteArrayOutputStream(0);
        private long received;
        private long counted;
        private boolean dropped;

        Upload(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            this.callback = Callback.from(this::drop, callback);
        }

        /** Reads what has arrived, and is run again when there is more. */
        @Override
        public void run() {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                if (Content.Chunk.isFailure(chunk)) {
                    pass(
                            chunk.getFailure() instanceof TimeoutException
                                    ? new Refusal(408, "The upload stalled.")
                                    : new Refusal(400, "The upload broke off."));
                    return;
                }
                byte[] bytes = new byte[chunk.remaining()];
                chunk.getByteBuffer().get(bytes);
                boolean last = chunk.isLast();
                chunk.release();
                if (!add(bytes)) {
                    pass(new Refusal(413, PASTE_TOO_LARGE));
                    return;
                }
                if (last) {
                    pass(null);
                    return;
                }
            }
            request.demand(this);
        }

        /** False past the limit. One that gave way is read to its end, so that its sender gets to hear why. */
        private boolean add(byte[] bytes) {
            synchronized (underWay) {
                received += bytes.length;
                if (!dropped) {
                    underWay.add(this);
                    body.writeBytes(bytes);
                    counted += bytes.length;
                    held += bytes.length;
                    makeRoom();
                }
                return received <= LARGEST_PASTE_BYTES;
            }
        }

        private void makeRoom() {
            for (Upload oldest : held > ROOM_BYTES ? List.copyOf(underWay) : List.<Upload>of()) {
                if (held > ROOM_BYTES && (oldest != this || counted > ALWAYS_TAKEN_BYTES)) {
                    oldest.drop();
                }
            }
        }

        private void drop() {
            synchronized (underWay) {
                underWay.remove(this);
                held -= counted;
                counted = 0;
                dropped = true;
                body = new ByteArrayOutputStream(0);
            }
        }

        /** The body counts as held until the request has been answered. */
        private void pass(@Nullable Refusal refusal) {
            Content.Source content;
            synchronized (underWay) {
                underWay.remove(this);
                if (refusal != null || dropped) {
                    request.setAttribute(REFUSAL, refusal != null ? refusal : Pastes.busy());
                }
                content = Content.Source.from(ByteBuffer.wrap(body.toByteArray()));
                body = new ByteArrayOutputStream(0);
            }
            try {
                if (!Uploads.super.handle(new Received(request, content), response, callback)) {
                    Response.writeError(request, response, callback, 404);
                }
            } catch (Exception e) {
                callback.failed(e);
            }
        }
    }

    private static final class Received extends Request.Wrapper {
        private final Content.Source content;

        Received(Request request, Content.Source content) {
            super(request);
            this.content = content;
        }

        @Override
        public Content.@Nullable Chunk read() {
            return content.read();
        }

        @Override
        public void demand(Runnable whenReadable) {
            content.demand(whenReadable);
        }
    }
}
