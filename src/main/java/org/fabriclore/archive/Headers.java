package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The header block of a mail. It takes what archives really hold: lost folding, 8-bit text, no blank line. */
final class Headers {

    private static final Set<String> OF_MAIL = Set.of(
            "from",
            "to",
            "cc",
            "date",
            "subject",
            "message-id",
            "in-reply-to",
            "references",
            "received",
            "return-path",
            "delivered-to",
            "mime-version",
            "list-id");
    private static final Set<String> OF_PIPERMAIL =
            Set.of("from", "date", "subject", "in-reply-to", "references", "message-id");

    /** Bytes. No other text has this many in unbroken header fields. */
    static final int ENDLESS = 32 * 1024;

    private static final int LONGEST_NAME = 80;
    private static final int STRAY_LINES = 3;

    private record HeaderField(String name, int start, int end) {}

    private final byte[] bytes;
    private final List<HeaderField> fields = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final int bodyStart;

    Headers(byte[] bytes) {
        this.bytes = bytes;
        int at = 0;
        while (at < bytes.length && !isBlank(at)) {
            int end = nextLine(at);
            int colon = colonOf(at);
            if (colon >= 0 && fields.size() < Limits.FIELDS) {
                String name =
                        new String(bytes, at, colon - at, ISO_8859_1).strip().toLowerCase(Locale.ROOT);
                fields.add(new HeaderField(name, colon + 1, end));
                names.add(name);
            } else if (!fields.isEmpty() && (bytes[at] == ' ' || bytes[at] == '\t' || mailFieldFollows(end))) {
                HeaderField last = fields.remove(fields.size() - 1);
                fields.add(new HeaderField(last.name, last.start, end));
            } else if (!mailFieldFollows(end)) {
                break;
            }
            at = end;
        }
        bodyStart = at < bytes.length && isBlank(at) ? nextLine(at) : at;
    }

    /** Whether a text starts with the headers of a mail. */
    static boolean startMail(String text) {
        byte[] start = text.stripLeading().getBytes(ISO_8859_1);
        Headers headers = new Headers(start);
        return headers.colonOf(0) >= 0 && headers.areOfMail();
    }

    boolean areOfMail() {
        return (mailFields() >= 2 && (has("from") || has("message-id") || has("received")))
                || (areEndless() && mailFields() > 0);
    }

    boolean areEndless() {
        return bodyStart >= ENDLESS;
    }

    /** How many of the fields that only mail has are there. */
    int mailFields() {
        int count = 0;
        for (String name : names) {
            count += OF_MAIL.contains(name) ? 1 : 0;
        }
        return count;
    }

    boolean has(String name) {
        return names.contains(name);
    }

    /** Whether there are only the fields that pipermail keeps. */
    boolean areOfPipermail() {
        return hasOnly(OF_PIPERMAIL);
    }

    boolean hasOnly(Set<String> allowed) {
        return allowed.containsAll(names);
    }

    /** The first field of this lower-case name that says anything, unfolded; empty where there is none. */
    String get(String name) {
        return get(name, null);
    }

    /** As {@link #get(String)}, with a label for 8-bit text. */
    String get(String name, @Nullable String charset) {
        for (HeaderField field : fields) {
            if (field.name.equals(name)) {
                int end = Math.min(field.end, field.start + Limits.FIELD_BYTES);
                String value = unfold(Charsets.decode(Arrays.copyOfRange(bytes, field.start, end), charset));
                if (!value.isEmpty()) {
                    return value;
                }
            }
        }
        return "";
    }

    int bodyStart() {
        return bodyStart;
    }

    /** One line: each run of blanks that holds a line break, a tab or another control character becomes a space. */
    static String unfold(String value) {
        StringBuilder line = new StringBuilder(value.length());
        boolean folding = false;
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c < ' ' && !folding) {
                while (!line.isEmpty() && line.charAt(line.length() - 1) == ' ') {
                    line.setLength(line.length() - 1);
                }
                line.append(' ');
            }
            folding = c < ' ' || (folding && c == ' ');
            if (!folding) {
                line.append(c);
            }
        }
        return line.toString().strip();
    }

    /** Tells a line that lost its indent from the first line of a body that has no blank line before it. */
    private boolean mailFieldFollows(int from) {
        int at = from;
        for (int i = 0; i < STRAY_LINES && at < bytes.length && !isBlank(at); i++, at = nextLine(at)) {
            int colon = colonOf(at);
            if (colon >= 0) {
                String name = new String(bytes, at, colon - at, ISO_8859_1).toLowerCase(Locale.ROOT);
                return fields.size() < Limits.FIELDS
                        && (OF_MAIL.contains(name) || name.startsWith("x-") || name.startsWith("content-"));
            }
        }
        return false;
    }

    private int colonOf(int line) {
        int end = Math.min(bytes.length, line + LONGEST_NAME);
        int at = line;
        while (at < end && bytes[at] > 0 && (Character.isLetterOrDigit(bytes[at]) || "-_.".indexOf(bytes[at]) >= 0)) {
            at++;
        }
        int colon = at < end && bytes[at] == ' ' ? at + 1 : at;
        return at > line && colon < end && bytes[colon] == ':' ? colon : -1;
    }

    /** A line of blanks ends the headers too, unless more of them follow. */
    private boolean isBlank(int line) {
        int at = line;
        while (at < bytes.length && (bytes[at] == '\r' || bytes[at] == ' ' || bytes[at] == '\t')) {
            at++;
        }
        boolean blank = at == bytes.length || bytes[at] == '\n';
        return blank && (bytes[line] == '\n' || bytes[line] == '\r' || colonOf(at + 1) < 0);
    }

    private int nextLine(int from) {
        int at = from;
        while (at < bytes.length && bytes[at] != '\n') {
            at++;
        }
        return Math.min(at + 1, bytes.length);
    }
}
