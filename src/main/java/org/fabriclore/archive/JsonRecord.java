package org.fabriclore.archive;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An object of a JSON file. A field that is absent or null is empty, and one of the wrong type is a fault.
 *
 * @param place names it to the user
 * @param into takes the reports of what could not be read
 */
record JsonRecord(JsonNode node, String place, Volume into) {

    boolean has(String field) {
        return node.has(field);
    }

    /** With {@code \n} line ends. A number is taken as its digits. */
    String text(String field) throws IOException {
        return textOf(node.path(field), field);
    }

    String line(String field) throws IOException {
        return Headers.unfold(text(field));
    }

    /** An array of texts, or a single one. */
    List<String> lines(String field) throws IOException {
        JsonNode value = node.path(field);
        List<String> lines = new ArrayList<>();
        for (JsonNode each : value.isArray() ? value : List.of(value)) {
            lines.add(Headers.unfold(textOf(each, field)));
        }
        lines.removeIf(String::isEmpty);
        return lines;
    }

    /** A date that cannot be read is reported, and is no reason to lose the text. */
    @Nullable
    Instant date(String field) throws IOException {
        String text = line(field);
        Instant date = Dates.parse(text);
        if (date == null && !text.isEmpty()) {
            report("read without its \"" + field + "\", which is unclear; write it as 2026-03-02T09:15:00Z");
        }
        return date;
    }

    /** Likewise, for what is no web address. */
    @Nullable
    String url(String field) throws IOException {
        String text = line(field);
        String url = Urls.resolve(null, text);
        if (url == null && !text.isEmpty()) {
            report("read without its \"" + field + "\", which is no http or https address");
        }
        return url;
    }

    JsonRecord object(String field) {
        return new JsonRecord(node.path(field), place, into);
    }

    /** The objects of an array; {@code noun} names one of them in a report. */
    List<JsonRecord> objects(String field, String noun) throws IOException {
        JsonNode array = node.path(field);
        if (node.hasNonNull(field) && !(array.isArray() && array.valueStream().allMatch(JsonNode::isObject))) {
            throw new IOException("\"" + field + "\" must be an array of objects");
        }
        List<JsonRecord> objects = new ArrayList<>();
        array.forEach(
                each -> objects.add(new JsonRecord(each, place + ", " + noun + " " + (objects.size() + 1), into)));
        return objects;
    }

    void report(String reason) {
        into.skipped(place, reason);
    }

    private static String textOf(JsonNode value, String field) throws IOException {
        if (value.isContainerNode()) {
            throw new IOException("\"" + field + "\" must be a string");
        }
        return value.isNull() ? "" : Bodies.unixLines(value.asText());
    }
}
