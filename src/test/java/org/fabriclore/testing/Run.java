package org.fabriclore.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** What one command line gave. */
public record Run(int status, String out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The output of a command that must have succeeded. */
    public String text() {
        assertThat(status).as(err).isZero();
        return out;
    }

    public JsonNode json() {
        return parse(text());
    }

    public List<JsonNode> jsonLines() {
        return text().lines().map(Run::parse).toList();
    }

    public static JsonNode parse(String json) {
        try {
            return JSON.readTree(json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One field of each element of an array. */
    public static List<String> each(JsonNode array, String field) {
        return array.valueStream().map(element -> element.path(field).asText()).toList();
    }
}
