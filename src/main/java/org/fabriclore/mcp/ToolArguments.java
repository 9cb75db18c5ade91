package org.fabriclore.mcp;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;

/** What an assistant passed to a tool, and the JSON schemas that the SDK has held it to. */
record ToolArguments(Map<String, Object> values) {
    private static final int USUAL_LIMIT = 5;

    /** One text, with the filters and paging of a list of threads. */
    static Map<String, Object> ofListing(String name, String description) {
        Map<String, Object> properties = new LinkedHashMap<>();
        properties.put(name, property("string", description));
        for (Facet facet : Facet.values()) {
            properties.put(
                    facet.key(),
                    Map.of(
                            "anyOf",
                            List.of(
                                    Map.of("type", "string"),
                                    Map.of("type", "array", "items", Map.of("type", "string"))),
                            "description",
                            facet.help() + " For example: " + facet.example()));
        }
        properties.put("unstated", property("boolean", Request.UNSTATED_HELP));
        properties.put("limit", property("integer", "How many threads to list. Default: " + USUAL_LIMIT + "."));
        properties.put("offset", property("integer", "How many threads to pass over."));
        return schema(name, properties);
    }

    static Map<String, Object> ofThread() {
        return schema(
                "id",
                Map.of(
                        "id",
                        property("string", "A link from another reply, a thread id or a Message-ID."),
                        "offset",
                        property("integer", "How many mails to pass over.")));
    }

    private static Map<String, Object> schema(String required, Map<String, Object> properties) {
        return Map.of(
                "type",
                "object",
                "properties",
                properties,
                "required",
                List.of(required),
                "additionalProperties",
                false);
    }

    private static Map<String, Object> property(String type, String description) {
        return Map.of("type", type, "description", description);
    }

    String text(String name) {
        return String.valueOf(values.getOrDefault(name, ""));
    }

    int offset() {
        return number("offset", 0, Request.DEEPEST_RESULT);
    }

    Request request() {
        Map<Facet, List<String>> filters = new EnumMap<>(Facet.class);
        for (Facet facet : Facet.values()) {
            filters.put(
                    facet,
                    values.get(facet.key()) instanceof List<?> several
                            ? several.stream().map(String::valueOf).toList()
                            : List.of(text(facet.key())));
        }
        return new Request(
                        filters,
                        Request.DEFAULT.order(),
                        offset(),
                        number("limit", USUAL_LIMIT, Request.MOST_RESULTS),
                        0)
                .keepingUnstated(Boolean.parseBoolean(text("unstated")));
    }

    private int number(String name, int otherwise, int most) {
        return values.containsKey(name) ? BadRequest.number(name, text(name), 0, most) : otherwise;
    }
}
