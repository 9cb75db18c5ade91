package org.fabriclore.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.Map;

/**
 * The flat JSON objects that the corpus keeps. Every command reads some at start-up, where Jackson's data binding
 * would cost a third of a second.
 */
final class FlatJson {

    static final String FORMAT = "format";

    private static final JsonFactory FACTORY = new JsonFactory();

    private FlatJson() {}

    static Map<String, String> read(String json) throws IOException {
        Map<String, String> fields = new HashMap<>();
        try (JsonParser parser = FACTORY.createParser(json)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new IOException("not a JSON object");
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                parser.nextToken();
                fields.put(name, parser.getValueAsString(""));
                parser.skipChildren();
            }
        }
        return fields;
    }

    /** One line, which starts with the format version. */
    static String line(Map<String, String> fields) throws IOException {
        return line(Corpus.FORMAT, fields);
    }

    static String line(int format, Map<String, String> fields) throws IOException {
        StringWriter out = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            json.writeStartObject();
            json.writeNumberField(FORMAT, format);
            for (String name : fields.keySet().stream().sorted().toList()) {
                json.writeStringField(name, fields.get(name));
            }
            json.writeEndObject();
        }
        return out + "\n";
    }
}
