package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a JSON file into its objects, whether they lie on a line each, in arrays or indented. Jackson cannot go on
 * after a fault, so each object gets a parser of its own, and after a bad one the start of the next is searched for.
 */
final class JsonFile {

    private static final Pattern START = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+\"");
    private static final Pattern NAME = Pattern.compile("(?is).*\\.(?:json|jsonl|ndjson)");
    private static final Pattern KNOWN_FIELD = Pattern.compile("\"(?:message_id|body|createdAt|is_bot)\"\\s*+:");
    private static final Pattern FIRST_FIELD = Pattern.compile("\\{\"\\w{1,30}\":");

    /** What lies between objects, with the byte-order marks of joined files. */
    private static final String BETWEEN = " \t\r\n,[]\0\u001a\u00ef\u00bb\u00bf";

    private static final int PEEKED = 40;
    private static final int LONGEST_REASON = 160;

    /** Apart, as only a file that is JSON should pay for setting Jackson up. */
    private static final class Jackson {
        static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
                .disable(JsonFactory.Feature.CHARSET_DETECTION)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxDocumentLength(Limits.MAIL_BYTES)
                        .maxStringLength(Limits.MAIL_BYTES)
                        .maxTokenCount(Limits.JSON_VALUES)
                        .maxNestingDepth(Limits.JSON_DEPTH)
                        .build())
                .build());
    }

    private final FileEntry entry;
    private final Volume into;
    private final InputStream in;
    private final byte[] chunk = new byte[8192];
    private long line = 1;
    private long column = 1;

    private JsonFile(FileEntry entry, Volume into) {
        this.entry = entry;
        this.into = into;
        this.in = new BufferedInputStream(entry.content());
    }

    static boolean recognises(String name, String head) {
        return (START.matcher(head).lookingAt() || NAME.matcher(name).matches())
                && KNOWN_FIELD.matcher(head).find();
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        new JsonFile(entry, into).split();
    }

    private void split() throws IOException {
        boolean inArray = false;
        for (String next = peek(1); !next.isEmpty(); next = peek(1)) {
            if (BETWEEN.contains(next)) {
                inArray = next.equals("[") || (inArray && !next.equals("]"));
                advance(1);
            } else if (!readObject()) {
                inArray = false;
                findNextObject();
            }
        }
        if (inArray) {
            into.skipped(place(), "cut off before its end");
        }
    }

    /** Returns false, and stays where it is, unless a whole object starts here. */
    private boolean readObject() throws IOException {
        String place = place();
        if (!peek(1).equals("{")) {
            into.skipped(place, "not a JSON object");
            return false;
        }
        JsonNode object;
        long length;
        in.mark(Limits.MAIL_BYTES + Limits.MEGABYTE);
        try (JsonParser parser = Jackson.MAPPER.createParser(in)) {
            object = Jackson.MAPPER.readTree(parser);
            length = parser.currentLocation().getByteOffset();
        } catch (JsonProcessingException e) {
            into.skipped(place, reason(e));
            return false;
        } finally {
            in.reset();
        }
        advance(length);
        take(new JsonRecord(object, place, into));
        return true;
    }

    private void take(JsonRecord record) {
        try {
            if (GitHubIssue.is(record)) {
                GitHubIssue.read(record, entry, into);
            } else {
                ExportLine.read(record, entry, into);
            }
        } catch (IOException e) {
            record.report(UnitReader.reason(e));
        }
    }

    /**
     * The next object starts a line, no deeper than this one does. Within one long line, it follows an object and has
     * the same first field. No JSON string can hold either.
     */
    private void findNextObject() throws IOException {
        long indent = column;
        Matcher first = FIRST_FIELD.matcher(peek(PEEKED));
        String sibling = first.lookingAt() && column > 1 ? "," + first.group() : "";
        boolean lineStart = false;
        for (String next = peek(1); !next.isEmpty(); next = peek(1)) {
            if ((lineStart && column <= indent && "{[".contains(next))
                    || (next.equals(",")
                            && !sibling.isEmpty()
                            && peek(sibling.length()).equals(sibling))) {
                return;
            }
            lineStart = next.equals("\n") || (lineStart && next.isBlank());
            advance(1);
        }
    }

    private static String reason(JsonProcessingException fault) {
        if (fault instanceof JsonEOFException) {
            return "cut off before its end";
        }
        if (fault instanceof StreamConstraintsException) {
            return Limits.JSON_TOO_LARGE;
        }
        String cause = Headers.unfold(String.valueOf(fault.getOriginalMessage()));
        // Jackson ends some messages with advice for programmers.
        cause = cause.split(": enable `| \\(for | \\(not recognized", 2)[0];
        return "bad JSON: " + cause.substring(0, Math.min(cause.length(), LONGEST_REASON));
    }

    private String place() {
        return entry.where() + ", line " + line + (column > 1 ? ", column " + column : "");
    }

    private String peek(int length) throws IOException {
        in.mark(length);
        int n = in.readNBytes(chunk, 0, length);
        in.reset();
        return new String(chunk, 0, n, ISO_8859_1);
    }

    private void advance(long length) throws IOException {
        for (long left = length; left > 0; left -= chunk.length) {
            int n = in.readNBytes(chunk, 0, (int) Math.min(left, chunk.length));
            for (int i = 0; i < n; i++) {
                line += chunk[i] == '\n' ? 1 : 0;
                column = chunk[i] == '\n' ? 1 : column + 1;
            }
        }
    }
}
