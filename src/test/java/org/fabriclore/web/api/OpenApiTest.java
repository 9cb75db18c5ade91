package org.fabriclore.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.Javalin;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.fabriclore.search.query.Facet;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.fabriclore.web.http.Pastes;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the served description to the real routes and to what they answer. */
class OpenApiTest {
    private static final String PASTE = """
            OFED 1.4.2 on SLES 11 with ConnectX fails:
            [n7:1] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=3
            We also run RHEL 6.2 with MVAPICH 0.9.9.
            max locked memory       (kbytes, -l) 64

            """;

    private static TestServer server;
    private static JsonNode description;

    @TempDir
    private static Path folder;

    private final Set<String> schemasMet = new TreeSet<>();

    @BeforeAll
    static void serve() throws IOException {
        server = new TestServer(new TestHome(folder), "secret");
        description = server.client.json(Api.ROOT + "/openapi.json");
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    @Test
    void describesEveryRouteAndNoOther() {
        Javalin javalin = Javalin.create(config -> new Api(server.site, new Pastes()).addTo(config.routes));
        List<String> routes = javalin.unsafe.internalRouter.allHttpHandlers().stream()
                .map(parsed -> parsed.endpoint.method.name() + " " + parsed.endpoint.path)
                .toList();

        assertThat(description
                        .get("paths")
                        .propertyStream()
                        .flatMap(path -> path.getValue()
                                .propertyStream()
                                .map(method ->
                                        method.getKey().toUpperCase(Locale.ROOT) + " " + Api.ROOT + path.getKey())))
                .containsExactlyInAnyOrderElementsOf(routes);
    }

    @Test
    void describesEveryFilterOnEveryRouteThatTakesFilters() {
        List<String> filters = Stream.of(Facet.values()).map(Facet::key).toList();

        assertThat(filters)
                .allSatisfy(key -> assertThat(description
                                .at("/components/parameters/" + key + "/name")
                                .asText())
                        .isEqualTo(key));
        for (String route : List.of("~1search/get", "~1match/post", "~1suggest/get", "~1errors~1{error_id}/get")) {
            assertThat(description.at("/paths/" + route + "/parameters").findValuesAsText("$ref"))
                    .as(route)
                    .map(pointer -> pointer.substring(pointer.lastIndexOf('/') + 1))
                    .containsAll(filters.stream()
                            .filter(key -> !route.contains(key + "_id"))
                            .toList());
        }
    }

    @Test
    void answersHaveTheFieldsThatItDescribes() throws IOException {
        JsonNode everything = call("GET", "/search", "/search?limit=100");
        for (String id : Run.each(everything.get("results"), "thread_id")) {
            call("GET", "/threads/{thread_id}", "/threads/" + id);
        }
        String mail = "/mails/" + everything.at("/results/0/thread_id").asText();
        call("GET", "/mails/{message_id}", mail);
        call("PUT", "/mails/{message_id}/accepted", mail + "/accepted");
        call("DELETE", "/mails/{message_id}/accepted", mail + "/accepted");
        call("GET", "/search", "/search?q=memlock&year=1990");
        call("GET", "/suggest", "/suggest?q=connect");
        call("POST", "/extract", "/extract");
        String error = call("POST", "/match", "/match").at("/errors/0/id").asText();
        call("GET", "/errors/{error_id}", "/errors/" + error);
        Stream.of("/errors", "/setups", "/stats").forEach(path -> call("GET", path, path));
        TestHome home = new TestHome(folder);
        home.ingest("kernel.mbox", Kernel.ALL);
        home.run("note", Kernel.REPORT.id(), "Seen here too.").text();
        call("GET", "/mails/{message_id}", "/mails/" + Kernel.REPORT.id());
        conform(
                Run.parse(server.client.get(Api.ROOT + "/threads/none").body()),
                description.at("/components/responses/Problem/content/application~1problem+json/schema"),
                "problem");

        assertThat(schemasMet)
                .containsAll(description
                        .at("/components/schemas")
                        .propertyStream()
                        .map(Map.Entry::getKey)
                        .toList());
    }

    private JsonNode call(String method, String route, String path) {
        HttpResponse<String> response = server.client.send(
                method, Api.ROOT + path, method.equals("POST") ? PASTE : "", "Authorization", "Bearer secret");
        assertThat(response.statusCode()).as(response.body()).isEqualTo(200);
        JsonNode answer = Run.parse(response.body());
        JsonNode operation = description.get("paths").get(route).get(method.toLowerCase(Locale.ROOT));
        conform(answer, operation.at("/responses/200/content/application~1json/schema"), route);
        return answer;
    }

    private void conform(JsonNode value, JsonNode schema, String where) {
        if (schema.has("$ref")) {
            String pointer = schema.get("$ref").asText();
            schemasMet.add(pointer.substring(pointer.lastIndexOf('/') + 1));
            conform(value, description.at(pointer.substring(1)), where);
        } else if (schema.has("oneOf")) {
            conform(value, schema.get("oneOf").get(value.isNull() ? 1 : 0), where);
        } else {
            assertThat(texts(schema.get("type"))).as(where).contains(typeOf(value));
            if (schema.has("enum")) {
                assertThat(texts(schema.get("enum"))).as(where).contains(value.asText());
            }
            conformInside(value, schema, where);
        }
    }

    private void conformInside(JsonNode value, JsonNode schema, String where) {
        if (value.isArray()) {
            value.forEach(element -> conform(element, schema.get("items"), where));
        }
        for (JsonNode name : schema.path("required")) {
            assertThat(value.has(name.asText())).as("%s has %s", where, name).isTrue();
        }
        value.forEachEntry((name, field) -> {
            JsonNode described =
                    schema.has("properties") ? schema.get("properties").get(name) : schema.get("additionalProperties");
            assertThat(described).as("%s/%s is described", where, name).isNotNull();
            conform(field, described, where + "/" + name);
        });
    }

    private static List<String> texts(JsonNode oneOrMany) {
        return (oneOrMany.isArray() ? oneOrMany.valueStream() : Stream.of(oneOrMany))
                .map(JsonNode::asText)
                .toList();
    }

    private static String typeOf(JsonNode value) {
        return value.isIntegralNumber() ? "integer" : value.getNodeType().name().toLowerCase(Locale.ROOT);
    }
}
