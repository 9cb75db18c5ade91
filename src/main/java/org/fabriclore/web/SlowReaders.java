package org.fabriclore.web;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** An answer holds a thread until its client has taken it. Past a number of such clients, the slowest is cut off. */
final class SlowReaders extends Handler.Wrapper {
    private final int most;

    /** The connections that an answer waits for, the longest-waiting first. */
    private final Set<EndPoint> waitedFor = new LinkedHashSet<>();

    SlowReaders(int most) {
        this.most = most;
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        EndPoint client = request.getConnectionMetaData().getConnection().getEndPoint();
        Response watched = new Response.Wrapper(request, response) {
            @Override
            public void write(boolean last, ByteBuffer content, Callback written) {
                AtomicBoolean done = new AtomicBoolean();
                super.write(last, content, Callback.from(() -> taken(client, done), written));
                waitFor(client, done).ifPresent(EndPoint::close);
            }
        };
        return super.handle(request, watched, callback);
    }

    private synchronized void taken(EndPoint client, AtomicBoolean done) {
        done.set(true);
        waitedFor.remove(client);
    }

    /** Returns the client that has to give way, if one has to. */
    private synchronized Optional<EndPoint> waitFor(EndPoint client, AtomicBoolean done) {
        if (done.get() || !waitedFor.add(client) || waitedFor.size() <= most) {
            return Optional.empty();
        }
        EndPoint slowest = waitedFor.iterator().next();
        waitedFor.remove(slowest);
        return Optional.of(slowest);
    }
}
