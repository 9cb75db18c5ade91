package org.fabriclore.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Map;
import org.fabriclore.search.Json;

/**
 * A command's streams. All text goes through here, so that control characters in mail never reach a terminal.
 *
 * @param colour whether results may be coloured
 * @param watched whether somebody sees standard error as it is written
 */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean colour, boolean watched) {

    /** The launcher says which streams are terminals, which Java cannot tell for each. */
    public static Terminal ofProcess(Map<String, String> environment) {

        boolean colour = Boolean.getBoolean("fabriclore.stdout.tty")
                && environment.getOrDefault("NO_COLOR", "").isEmpty()
                && !"dumb".equals(environment.get("TERM"));
        return new Terminal(
                System.in,
                writer(FileDescriptor.out),
                writer(FileDescriptor.err),
                colour,
                Boolean.getBoolean("fabriclore.stderr.tty"));
    }

    private static PrintWriter writer(FileDescriptor stream) {
        return new PrintWriter(
                new BufferedWriter(new OutputStreamWriter(new FileOutputStream(stream), UTF_8), 1 << 16));
    }

    /** Writes one line of results from texts and {@link Styled} pieces. */
    public void line(Object... pieces) {
        for (Object piece : pieces) {
            out.print(
                    colour && piece instanceof Styled styled
                            ? "\u001b[" + styled.code() + "m" + harmless(styled.text()) + "\u001b[0m"
                            : harmless(piece.toString()));
        }
        out.print('\n');
    }

    public void json(Object value) throws IOException {
        String json = new String(Json.bytes(value), UTF_8);
        int from = 0;
        for (int i = 0; i < json.length(); i++) {
            if (isControl(json.charAt(i))) {
                out.append(json, from, i).printf("\\u%04x", (int) json.charAt(i));
                from = i + 1;
            }
        }
        out.append(json, from, json.length()).print('\n');
    }

    /** Sends out the results so far, and fails where any could not be written. */
    public void requireWritten() throws IOException {
        if (out.checkError()) {
            throw new IOException("The output is incomplete: it was closed, or the disk is full.");
        }
    }

    /** Progress, warnings and failures. */
    public void tell(String message) {
        err.print((watched ? "\r\u001b[K" : "") + harmless(message) + "\n");
        err.flush();
    }

    private static String harmless(String text) {
        char[] shown = text.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            shown[i] = isControl(shown[i]) ? '\ufffd' : shown[i];
        }
        return new String(shown);
    }

    /** With the overrides of writing direction, which make a command read as another. */
    private static boolean isControl(char c) {
        return (Character.isISOControl(c) && c != '\n' && c != '\t')
                || (c >= 0x202a && c <= 0x202e)
                || (c >= 0x2066 && c <= 0x2069);
    }
}
