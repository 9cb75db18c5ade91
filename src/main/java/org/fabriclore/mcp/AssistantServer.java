package org.fabriclore.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Objects;
import org.fabriclore.search.Library;
import org.fabriclore.search.query.BadRequest;

/** An MCP server with three tools, none of which changes anything. */
public final class AssistantServer {

    private interface Answerer {
        String to(ToolArguments arguments) throws IOException;
    }

    private AssistantServer() {}

    /** Answers until the input ends. */
    public static void serve(Library library, String version, InputStream in, PrintWriter out) throws IOException {
        // Past Jackson's own limit a request would be refused without its id, and the client would go on waiting.
        McpJsonMapper json = new JacksonMcpJsonMapper(new ObjectMapper(JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxStringLength(Integer.MAX_VALUE)
                        .build())
                .build()));
        LineTransport transport = new LineTransport(json, out);
        ToolReplies replies = new ToolReplies(library);
        McpServer.sync(transport)
                .serverInfo("fabriclore", version)
                .instructions("An archive of the InfiniBand and MPI mailing lists. Give `match` a failed job's output,"
                        + " or `search` a question, then read the best `thread`. Cite its links. "
                        + ToolReplies.CAUTION)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                .immediateExecution(true)
                .tools(
                        tool(
                                "search",
                                "Find threads by keywords or by a question in plain words.",
                                ToolArguments.ofListing(
                                        "query", "Words or a question. Takes \"phrases\", OR, -word and is:solved."),
                                replies::search),
                        tool(
                                "match",
                                "Explain the error in a log, check any ibstat, ulimit or perfquery output in it, and"
                                        + " find the threads with the same error and their fixes.",
                                ToolArguments.ofListing("text", "The log or the tools' output, as printed."),
                                replies::match),
                        tool(
                                "thread",
                                "Read one thread: its answer, then its mails without quotes and signatures.",
                                ToolArguments.ofThread(),
                                replies::thread))
                .build();
        transport.answer(new BufferedReader(new InputStreamReader(in, UTF_8)));
    }

    private static SyncToolSpecification tool(
            String name, String description, Map<String, Object> schema, Answerer answerer) {
        McpSchema.Tool tool = McpSchema.Tool.builder(name, schema)
                .description(description)
                .annotations(McpSchema.ToolAnnotations.builder()
                        .readOnlyHint(true)
                        .openWorldHint(false)
                        .build())
                .build();
        return new SyncToolSpecification(tool, (exchange, call) -> {
            McpSchema.CallToolResult.Builder result = McpSchema.CallToolResult.builder();
            try {
                ToolArguments arguments = new ToolArguments(Objects.requireNonNullElse(call.arguments(), Map.of()));
                return result.addTextContent(answerer.to(arguments))
                        .isError(false)
                        .build();
            } catch (IOException | BadRequest refused) {
                return result.addTextContent(String.valueOf(refused.getMessage()))
                        .isError(true)
                        .build();
            }
        });
    }
}
