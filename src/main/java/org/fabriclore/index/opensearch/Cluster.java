package org.fabriclore.index.opensearch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import javax.net.ssl.SSLException;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.core5.util.Timeout;
import org.fabriclore.index.Search;
import org.fabriclore.index.Unavailable;
import org.jspecify.annotations.Nullable;
import org.opensearch.client.opensearch.generic.Body;
import org.opensearch.client.opensearch.generic.OpenSearchGenericClient;
import org.opensearch.client.opensearch.generic.Requests;
import org.opensearch.client.opensearch.generic.Response;
import org.opensearch.client.transport.OpenSearchTransport;
import org.opensearch.client.transport.httpclient5.ApacheHttpClient5Options;
import org.opensearch.client.transport.httpclient5.ResponseException;

/** Sends JSON to a cluster, and says in a user's words why that failed. Thread-safe. */
final class Cluster implements Closeable {

    /** How long a node may stay silent before the next is tried. */
    private static final Duration READING = Search.TIME_LIMIT.multipliedBy(2);

    private static final Duration WRITING = Duration.ofMinutes(3);
    private static final int LONGEST_REASON = 300;
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The body is missing where it was not JSON, as from a proxy. */
    record Reply(int status, JsonNode body) {
        boolean lacksIndex() {
            return body.at("/error/type").asText().equals("index_not_found_exception");
        }
    }

    private final ClusterSettings settings;
    private final OpenSearchTransport transport;
    private final OpenSearchGenericClient reader;
    private final OpenSearchGenericClient writer;

    /** Connects only once something is sent. */
    Cluster(ClusterSettings settings) throws IOException {
        this.settings = settings;
        transport = Transports.to(settings);
        reader = waitingUpTo(READING, transport);
        writer = waitingUpTo(WRITING, transport);
    }

    Reply get(String path) throws IOException {
        return send(reader, "GET", path, Map.of(), null);
    }

    Reply search(String index, Map<String, String> parameters, Map<String, ?> body) throws IOException {
        return send(reader, "POST", "/" + index + "/_search", parameters, json(body));
    }

    Reply change(String method, String path, @Nullable Map<String, ?> body) throws IOException {
        return send(writer, method, path, Map.of(), body == null ? null : json(body));
    }

    Reply bulk(String index, Map<String, String> parameters, byte[] lines) throws IOException {
        return send(writer, "POST", "/" + index + "/_bulk", parameters, Body.from(lines, "application/x-ndjson"));
    }

    /** The body of a reply that reports success. */
    JsonNode accepted(Reply reply) throws Unavailable {
        int status = reply.status();
        if (status == 401) {
            throw failure("refused the login. Check " + ClusterSettings.USER + " and " + ClusterSettings.PASSWORD);
        } else if (status >= 300) {
            JsonNode error = reply.body().path("error");
            throw failure("answered with status " + status + (error.isObject() ? " (" + reason(error) + ")" : ""));
        } else if (!reply.body().isObject()) {
            throw failure("did not answer in JSON. Check the address");
        }
        return reply.body();
    }

    /** Completes the sentence "OpenSearch at its address ...". */
    Unavailable failure(String what) {
        return new Unavailable(settings.description() + " " + what + ".", null);
    }

    /** An error of OpenSearch, by its root cause. */
    static String reason(JsonNode error) {
        JsonNode root = error.path("root_cause").has(0) ? error.at("/root_cause/0") : error;
        String reason = root.path("type").asText() + ": " + root.path("reason").asText("no reason given");
        return reason.substring(0, Math.min(reason.length(), LONGEST_REASON)).replaceAll("\\p{Cntrl}", " ");
    }

    static byte[] bytes(Map<String, ?> value) throws IOException {
        // Through a string, so that half a surrogate pair becomes a question mark and not invalid UTF-8.
        return JSON.writeValueAsString(value).getBytes(UTF_8);
    }

    private Reply send(
            OpenSearchGenericClient client,
            String method,
            String path,
            Map<String, String> parameters,
            @Nullable Body body)
            throws IOException {
        try (Response response = client.executeAsync(Requests.create(method, path, List.of(), parameters, body))
                .get()) {
            return reply(
                    response.getStatus(),
                    response.getBody().map(Body::bodyAsString).orElse(""));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("Interrupted");
        } catch (ExecutionException e) {
            Throwable root = e;
            while (root.getCause() != null) {
                root = root.getCause();
            }
            // The client throws for most statuses, and then gives the body only as the end of its message.
            if (root instanceof ResponseException refusal) {
                String message = String.valueOf(refusal.getMessage());
                return reply(refusal.status(), message.substring(message.indexOf("\n{") + 1));
            }
            throw failure(unreachable(e.getCause(), root));
        }
    }

    private static String unreachable(@Nullable Throwable failure, Throwable root) {
        String cause = Objects.requireNonNullElse(root.getMessage(), "the connection broke");
        if (failure instanceof SSLException) {
            return "has no trusted TLS connection (" + cause + "). " + ClusterSettings.CA
                    + " names the certificates to trust";
        } else if (root instanceof SocketTimeoutException) {
            return "did not answer in time";
        }
        return "cannot be reached (" + (root instanceof UnknownHostException ? "unknown host" : cause) + ")";
    }

    private static Reply reply(int status, String body) {
        try {
            return new Reply(status, JSON.readTree(body));
        } catch (JacksonException e) {
            return new Reply(status, MissingNode.getInstance());
        }
    }

    private static @Nullable Body json(Map<String, ?> value) throws IOException {
        return Body.from(bytes(value), "application/json");
    }

    private static OpenSearchGenericClient waitingUpTo(Duration silence, OpenSearchTransport transport) {
        RequestConfig limit =
                RequestConfig.custom().setResponseTimeout(Timeout.of(silence)).build();
        return new OpenSearchGenericClient(
                transport,
                ApacheHttpClient5Options.DEFAULT.toBuilder()
                        .setRequestConfig(limit)
                        .build());
    }

    @Override
    public void close() throws IOException {
        transport.close();
    }
}
