package org.fabriclore.index.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.ThreadDocument;
import org.jspecify.annotations.Nullable;

/** Sends changes in bulk. One batch travels at a time, which keeps their order, while the next one fills. */
final class OpenSearchIndexer implements Indexer {

    private static final int BATCH_BYTES = 4 << 20;
    private static final int TOO_MANY_REQUESTS = 429;

    /** The pause doubles each time. */
    static final int ATTEMPTS = 10;

    private static final Map<String, String> BULK = Map.of(
            "require_alias", "true",
            "timeout", "30s",
            "filter_path", "error,items.*.status,items.*.error");

    /** The document is null for a deletion. */
    private record Change(String threadId, @Nullable Map<String, Object> document) {}

    private final Cluster cluster;
    private final IndexName name;
    private final Duration firstPause;
    private final Object sending = new Object();

    /** A thread's last change replaces its earlier ones, or a retry could put them out of order. */
    private final Map<String, Change> batch = new LinkedHashMap<>();

    private long batchBytes;
    private @Nullable IOException failure;

    OpenSearchIndexer(Cluster cluster, IndexName name, Duration firstPause) {
        this.cluster = cluster;
        this.name = name;
        this.firstPause = firstPause;
    }

    @Override
    public void put(ThreadDocument thread) throws IOException {
        long size = thread.fields().values().stream()
                .flatMap(List::stream)
                .mapToLong(String::length)
                .sum();
        add(new Change(thread.id(), Schema.document(thread)), size);
    }

    @Override
    public void delete(String threadId) throws IOException {
        add(new Change(threadId, null), 0);
    }

    /** The cluster has made each change durable before it answers; a refresh makes them visible. */
    @Override
    public void commit() throws IOException {
        sendBatchOf(0);
        JsonNode shards = cluster.accepted(cluster.change("POST", "/" + name.index() + "/_refresh", null))
                .path("_shards");
        if (shards.path("failed").asInt() > 0) {
            throw cluster.failure(
                    "could not refresh every shard (" + Cluster.reason(shards.at("/failures/0/reason")) + ")");
        }
    }

    private void add(Change change, long size) throws IOException {
        synchronized (batch) {
            batch.put(change.threadId(), change);
            batchBytes += size + change.threadId().length();
            if (batchBytes < BATCH_BYTES) {
                return;
            }
        }
        sendBatchOf(BATCH_BYTES);
    }

    /** Another thread may have sent the batch while this one waited. Once changes are lost, nothing more succeeds. */
    private void sendBatchOf(long leastBytes) throws IOException {
        synchronized (sending) {
            if (failure != null) {
                throw failure;
            }
            List<Change> changes;
            synchronized (batch) {
                if (batch.isEmpty() || batchBytes < leastBytes) {
                    return;
                }
                changes = List.copyOf(batch.values());
                batch.clear();
                batchBytes = 0;
            }
            try {
                sendPatiently(changes);
            } catch (IOException e) {
                failure = e;
                throw e;
            }
        }
    }

    private void sendPatiently(List<Change> changes) throws IOException {
        List<Change> left = changes;
        for (int attempt = 1; !left.isEmpty(); attempt++) {
            if (attempt > 1) {
                pause(firstPause.toMillis() << (attempt - 2));
            }
            left = send(left, attempt < ATTEMPTS);
        }
    }

    /** Returns the changes that the cluster was too busy for, where they may be sent again. */
    private List<Change> send(List<Change> changes, boolean mayRetry) throws IOException {
        Cluster.Reply reply = cluster.bulk(name.writeAlias(), BULK, lines(changes));
        if (reply.status() == TOO_MANY_REQUESTS && mayRetry) {
            return changes;
        }
        JsonNode items = cluster.accepted(reply).path("items");
        if (items.size() != changes.size()) {
            throw cluster.failure("answered for " + items.size() + " of " + changes.size() + " changes");
        }
        List<Change> again = new ArrayList<>();
        for (int i = 0; i < changes.size(); i++) {
            Change change = changes.get(i);
            JsonNode item = items.path(i).path(action(change));
            if (item.path("status").asInt() == TOO_MANY_REQUESTS && mayRetry) {
                again.add(change);
            } else if (item.has("error") || !item.has("status")) {
                throw cluster.failure(
                        "refused thread " + change.threadId() + " (" + Cluster.reason(item.path("error")) + ")");
            }
        }
        return again;
    }

    private static byte[] lines(List<Change> changes) throws IOException {
        ByteArrayOutputStream lines = new ByteArrayOutputStream();
        for (Change change : changes) {
            lines.write(Cluster.bytes(Map.of(action(change), Map.of("_id", change.threadId()))));
            lines.write('\n');
            if (change.document() != null) {
                lines.write(Cluster.bytes(change.document()));
                lines.write('\n');
            }
        }
        return lines.toByteArray();
    }

    private static String action(Change change) {
        return change.document() == null ? "delete" : "index";
    }

    /** Up to half as long again, so that the writers of several homes do not come back together. */
    private static void pause(long millis) throws InterruptedIOException {
        try {
            Thread.sleep(millis + ThreadLocalRandom.current().nextLong(millis / 2 + 1));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted");
        }
    }

    @Override
    public void close() {}
}
