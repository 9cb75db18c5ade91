package org.fabriclore.archive;

import java.io.IOException;
import org.fabriclore.mail.Attachment;

/** How much a reader takes on. Whatever lies past a limit is reported, and stays in its file. */
final class Limits {

    static final int MEGABYTE = 1 << 20;

    /** One mail or page, attachments included. */
    static final int MAIL_BYTES = 50 * MEGABYTE;

    /** Of one mail's text, attachments included. Each line takes memory in every later step, however short it is. */
    static final int MAIL_LINES = 2_000_000;

    /** One header field; the rest of it is not read. */
    static final int FIELD_BYTES = MEGABYTE;

    static final int FIELDS = 2000;
    static final int MIME_DEPTH = 50;
    static final int MIME_PARTS = 2000;
    static final int CONTAINER_DEPTH = 8;
    static final int JSON_DEPTH = 20;

    /** In one object, such as an issue with its comments; names and brackets count too. */
    static final int JSON_VALUES = 1_000_000;

    /** Mail packs to between a fifth and a fiftieth of its size. */
    static final int UNPACK_RATIO = 200;

    static final long UNPACK_FLOOR = 256L * MEGABYTE;

    static final String TOO_LARGE = "larger than the limit of " + MAIL_BYTES / MEGABYTE + " MB for one mail";

    static final String JSON_TOO_LARGE = "past the limit of " + MAIL_BYTES / MEGABYTE + " MB, " + JSON_VALUES
            + " values or " + JSON_DEPTH + " levels for one JSON object";

    private Limits() {}

    /** The text and the attachments together. */
    static Content checked(Content content) throws IOException {
        int lines = count(content.text(), '\n');
        for (Attachment file : content.attachments()) {
            lines += file.text() == null ? 0 : count(file.text(), '\n');
        }
        checkLines(lines);
        return content;
    }

    /** A tag takes as much memory as a line, and can make one. */
    static void checkHtml(String html) throws IOException {
        checkLines(count(html, '\n') + count(html, '<'));
    }

    private static void checkLines(int lines) throws IOException {
        if (lines > MAIL_LINES) {
            throw new IOException("longer than the limit of " + MAIL_LINES + " lines for one mail");
        }
    }

    private static int count(String text, char mark) {
        int count = 0;
        for (int at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
            count++;
        }
        return count;
    }
}
