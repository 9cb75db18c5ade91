package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits mbox files and pipermail volumes, as bytes. */
final class Mbox {

    private static final String FROM = Separator.FROM;
    private static final int LOOKAHEAD = Headers.ENDLESS;

    private static final Pattern LENGTH = Pattern.compile("\\d{1,7}");

    /** As Maildir, MH and Sympa name their files. */
    private static final Pattern FILE_OF_ONE_MAIL = Pattern.compile("(?is).*\\.eml|\\d+(?:\\.(?!mbox$|txt$).*)?");

    private final FileEntry entry;
    private final Volume into;
    private byte[] buffer = new byte[4 * LOOKAHEAD];
    private int start;
    private int filled;
    private boolean ended;
    private @Nullable IOException fault;

    private Separator separator = Separator.NONE;
    private Headers headers = new Headers(new byte[0]);
    private int number;
    private boolean oversized;
    private int declaredLength = -1;

    private Mbox(FileEntry entry, Volume into) {
        this.entry = entry;
        this.into = into;
    }

    static boolean startsIn(String head) {
        return separatesAt(head.stripLeading(), 0);
    }

    static boolean occursIn(String head) {
        int at = head.indexOf("\n" + FROM);
        while (at >= 0 && !separatesAt(head, at + 1)) {
            at = head.indexOf("\n" + FROM, at + 1);
        }
        return at >= 0 && !Html.isPage(head);
    }

    private static boolean separatesAt(String head, int at) {
        int end = head.indexOf('\n', at);
        return head.startsWith(FROM, at)
                && end > 0
                && new Separator(head.substring(at, end)).headersIn(head.substring(end + 1)) != null;
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        new Mbox(entry, into).split();
    }

    /** A file that starts with headers may be a mailbox that has lost its first separator. */
    static void readUnseparated(FileEntry entry, Volume into) throws IOException {
        if (FILE_OF_ONE_MAIL.matcher(Layout.lastPartOf(entry.name())).matches()) {
            into.add(RawMail.parse(entry.bytes(), Separator.NONE, entry));
        } else {
            read(entry, into);
        }
    }

    /** Positions count from {@code start}, where the current mail begins. */
    private void split() throws IOException {
        int line = 0;
        while (has(line + 1)) {
            int next = endOfLine(line);
            int from = candidateIn(line, next);
            if (from >= 0 && startMail(from, next)) {
                start += next;
                next = 0;
            } else if (next > Limits.MAIL_BYTES || oversized) {
                oversized = true;
                start += next;
                next = 0;
            }
            line = next;
        }
        if (fault != null) {
            throw fault;
        }
        emit(line);
    }

    /** Where in a line a separator may start; negative for most lines. */
    private int candidateIn(int line, int next) {
        if (buffer[start + line] == 'F' && next - line < Separator.LONGEST && startsWithFrom(line)) {
            return line;
        }
        int end = next - line > 2 && buffer[start + next - 2] == '\r' ? next - 1 : next;
        int secondsColon = end - ":00 2009\n".length();
        if (secondsColon <= line || buffer[start + secondsColon] != ':' || buffer[start + line] == '>') {
            return -1;
        }
        int from = Math.max(line, next - Separator.LONGEST);
        int glued = Separator.gluedIn(text(from, next));
        return glued < 0 ? -1 : from + glued;
    }

    /** Ends the current mail, where this piece of a line separates it from another. */
    private boolean startMail(int from, int next) {
        Separator found = new Separator(text(from, next));
        Headers following = found.headersIn(text(next, endOfHeaders(next)));
        if (following == null || separator.encloses(found, headers, following) || withinDeclaredLength(from)) {
            return false;
        }
        emit(from);
        separator = found;
        headers = following;
        String length = following.get("content-length");
        declaredLength = LENGTH.matcher(length).matches() ? following.bodyStart() + Integer.parseInt(length) : -1;
        return true;
    }

    private String text(int from, int to) {
        return new String(buffer, start + from, to - from, ISO_8859_1);
    }

    /** Writers that give a Content-Length escape nothing. It counts only where it leads to a separator or the end. */
    private boolean withinDeclaredLength(int line) {
        if (line >= declaredLength || oversized || !has(declaredLength)) {
            return false;
        }
        int at = declaredLength;
        while (at < declaredLength + 4 && has(at + 1) && Character.isWhitespace(buffer[start + at])) {
            at++;
        }
        return !has(at + 1) || startsWithFrom(at);
    }

    /** Past the first blank line that is not the very first line, or as far as it is worth looking. */
    private int endOfHeaders(int from) {
        int at = from;
        while (at < from + LOOKAHEAD && has(at + 1) && !startsAnother(at)) {
            int next = endOfLine(at);
            if (at > from && next - at <= 3 && text(at, next).isBlank()) {
                return next;
            }
            at = next;
        }
        return Math.min(at, from + LOOKAHEAD);
    }

    private boolean startsAnother(int line) {
        return startsWithFrom(line) && has(line + FROM.length() + 1) && buffer[start + line + FROM.length()] != ':';
    }

    private void emit(int length) {
        byte[] record = Arrays.copyOfRange(buffer, start, start + length);
        String text = separator.isPresent() ? "" : text(0, Math.min(length, 2 * LOOKAHEAD));
        if (oversized) {
            number++;
            into.skipped(place(), Limits.TOO_LARGE);
        } else if (separator.isPresent() || Headers.startMail(text)) {
            number++;
            try {
                into.add(RawMail.parse(record, separator, entry));
            } catch (IOException e) {
                into.skipped(place(), UnitReader.reason(e));
            }
        } else if (!text.isBlank()) {
            into.skipped(entry.where(), "text before the first mail");
        }
        oversized = false;
    }

    /** Names the current mail to the user. */
    private String place() {
        String id = MessageIds.own(headers.get("message-id"));
        return entry.where() + ", mail " + number + (id.isEmpty() ? "" : " <" + id + ">");
    }

    private boolean startsWithFrom(int line) {
        if (!has(line + FROM.length())) {
            return false;
        }
        for (int i = 0; i < FROM.length(); i++) {
            if (buffer[start + line + i] != FROM.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    /** Past the line's end, or as far as a mail may reach. */
    private int endOfLine(int line) {
        int at = line;
        while (at <= Limits.MAIL_BYTES && has(at + 1)) {
            byte[] bytes = buffer;
            for (int i = start + at, end = filled; i < end; i++) {
                if (bytes[i] == '\n') {
                    return i + 1 - start;
                }
            }
            at = filled - start;
        }
        return at;
    }

    /** Reads on until the current mail has this many bytes in the buffer. A fault waits until those before it are used. */
    private boolean has(int length) {
        while (filled - start < length && !ended) {
            if (filled == buffer.length) {
                int kept = filled - start;
                byte[] target =
                        kept > buffer.length / 2 ? new byte[kept + Math.min(kept, 8 * Limits.MEGABYTE)] : buffer;
                System.arraycopy(buffer, start, target, 0, kept);
                buffer = target;
                filled = kept;
                start = 0;
            }
            try {
                int n = entry.content().read(buffer, filled, buffer.length - filled);
                ended = n < 0;
                filled += Math.max(n, 0);
            } catch (IOException e) {
                fault = e;
                ended = true;
            }
        }
        return filled - start >= length;
    }
}
