package org.fabriclore.mcp;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One message a line, answered in the caller's thread. The SDK's own transport stops reading at a faulty line, and at
 * the end of the input drops the replies that it has not yet written.
 */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
    private static final String UNREADABLE = "{\"jsonrpc\":\"2.0\",\"id\":null,"
            + "\"error\":{\"code\":-32700,\"message\":\"The line is no JSON-RPC message.\"}}";

    private final McpJsonMapper json;
    private final PrintWriter out;
    private @Nullable McpServerSession session;

    LineTransport(McpJsonMapper json, PrintWriter out) {
        this.json = json;
        this.out = out;
    }

    /** Returns at the end of the input. */
    void answer(BufferedReader in) throws IOException {
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (!line.isBlank()) {
                answer(line);
            }
        }
    }

    private void answer(String line) {
        McpSchema.JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(json, line);
        } catch (IOException | RuntimeException unreadable) {
            write(UNREADABLE);
            return;
        }
        // Not blocking, as a request that comes too early waits for the line that ends the greeting.
        Objects.requireNonNull(session).handle(message).subscribe();
    }

    private synchronized void write(String line) {
        out.append(line).append('\n').flush();
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromRunnable(() -> {
            try {
                write(json.writeValueAsString(message));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return Objects.requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    /** The streams are the caller's. */
    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}
}
