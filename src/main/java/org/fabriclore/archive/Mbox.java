package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Splits mbox files and pipermail volumes, as bytes. A line that starts with {@code From } separates mails only where
 * it has a separator's shape and headers follow, as many writers escape nothing.
 */
final class Mbox {

    private static final String FROM = "From ";
    private static final int LONGEST_SEPARATOR = 400;
    private static final int LOOKAHEAD = 32 * 1024;
    private static final Pattern DATED = Pattern.compile(
            "From .*\\s\\d\\d?[:.]\\d\\d(?:[:.]\\d\\d)?(?:\\s+(?:[-+]?\\d{2,4}|[A-Z]{1,5}(?:[-+][\\d:]+)?|\\(.*\\)|remote from \\S+)){0,4}\\s*");
    private static final Pattern UNDATED =
            Pattern.compile("From (?:\\S*@\\S*|\\S+ at \\S+|-|MAILER-DAEMON|nobody)?\\s*");
    private static final Pattern GIT_PATCH = Pattern.compile("From \\p{XDigit}{7,64} Mon Sep 17 00:00:00 2001\\s*");
    private static final Pattern OBSCURED = Pattern.compile("From \\S+ at \\S+  .*\\s*");

    private final Entry entry;
    private final Volume into;
    private byte[] buffer = new byte[4 * LOOKAHEAD];
    private int start;
    private int filled;
    private boolean ended;
    private @Nullable IOException fault;

    private String separator = "";
    private int number;
    private boolean oversized;
    private int declaredLength = -1;

    private Mbox(Entry entry, Volume into) {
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
                && separates(
                        head.substring(at, end),
                        new Headers(head.substring(end + 1).getBytes(ISO_8859_1)));
    }

    private static boolean separates(String line, Headers following) {
        return line.length() < LONGEST_SEPARATOR
                && (DATED.matcher(line).matches()
                        ? following.mailFields() > 0
                        : UNDATED.matcher(line).matches() && following.areOfMail());
    }

    static void read(Entry entry, Volume into) throws IOException {
        new Mbox(entry, into).split();
    }

    /** A file that starts with headers is one mail, unless its name says that only the first separator is missing. */
    static void readUnseparated(Entry entry, Volume into) throws IOException {
        if (entry.name().endsWith(".mbox") || Layout.isVolumeText(entry.name())) {
            read(entry, into);
        } else {
            into.add(RawMail.parse(entry.bytes(), "", entry));
        }
    }

    /** Positions count from {@code start}, where the current mail begins. */
    private void split() throws IOException {
        int line = 0;
        while (has(line + 1)) {
            int next = endOfLine(line);
            if (startsWithFrom(line) && next - line < LONGEST_SEPARATOR && isSeparator(line, next)) {
                String found = new String(buffer, start + line, next - line, ISO_8859_1).strip();
                emit(line);
                separator = found;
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

    private boolean isSeparator(int line, int next) {
        String text = new String(buffer, start + line, next - line, ISO_8859_1).stripTrailing();
        if (!DATED.matcher(text).matches() && !UNDATED.matcher(text).matches()) {
            return false;
        }
        has(next + LOOKAHEAD);
        Headers following = new Headers(headerBlock(next));
        if (!separates(text, following)) {
            return false;
        }
        // Pasted into a body: a patch from git, or a raw mail in a pipermail volume.
        boolean pasted = (GIT_PATCH.matcher(text).matches()
                        && !separator.isEmpty()
                        && !GIT_PATCH.matcher(separator).matches()
                        && !following.has("message-id"))
                || (OBSCURED.matcher(separator).matches()
                        && !OBSCURED.matcher(text).matches()
                        && (following.has("received")
                                || following.has("return-path")
                                || GIT_PATCH.matcher(text).matches()));
        if (pasted || withinDeclaredLength(line)) {
            return false;
        }
        String length = following.get("content-length");
        declaredLength = length.matches("\\d{1,7}") ? following.bodyStart() + Integer.parseInt(length) : -1;
        return true;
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

    private byte[] headerBlock(int from) {
        int limit = Math.min(filled, start + from + LOOKAHEAD);
        int end = start + from;
        while (end < limit && !(buffer[end] == '\n' && end > start + from && endsBlankLine(end))) {
            end++;
        }
        return Arrays.copyOfRange(buffer, start + from, Math.min(end + 1, limit));
    }

    private boolean endsBlankLine(int newline) {
        return buffer[newline - 1] == '\n'
                || (newline > 1 && buffer[newline - 1] == '\r' && buffer[newline - 2] == '\n');
    }

    private void emit(int length) {
        byte[] record = Arrays.copyOfRange(buffer, start, start + length);
        String text = separator.isEmpty() ? new String(record, ISO_8859_1) : "";
        if (oversized) {
            into.skipped(entry.where() + ", mail " + ++number, Limits.TOO_LARGE);
        } else if (!separator.isEmpty() || Headers.startMail(text)) {
            number++;
            try {
                into.add(RawMail.parse(record, separator, entry));
            } catch (IOException e) {
                into.skipped(entry.where() + ", mail " + number, Reading.reason(e));
            }
        } else if (!text.isBlank()) {
            into.skipped(entry.where(), "text before the first mail");
        }
        oversized = false;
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
