package org.fabriclore.archive;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A plain file, with every layer of packing taken off.
 *
 * @param where names it to the user
 * @param name the path it would have if it were unpacked in place
 * @param head its first bytes, one a character
 * @param content all of it, the head included
 * @param bundled whether it lies in a tar or zip file
 * @param stored when the file was last written, which in the corpus is when it was brought
 */
record FileEntry(
        String where,
        String name,
        @Nullable String baseUrl,
        String head,
        InputStream content,
        boolean bundled,
        Instant stored) {

    private static final Pattern CHARSET = Pattern.compile("(?i)charset=[\"']?([\\w:.-]{1,40})");

    @Nullable
    String url() {
        return Urls.below(baseUrl, name);
    }

    /** The content of a file that holds at most one mail. */
    byte[] bytes() throws IOException {
        byte[] bytes = content.readNBytes(Limits.MAIL_BYTES + 1);
        if (bytes.length > Limits.MAIL_BYTES) {
            throw new IOException(Limits.TOO_LARGE);
        }
        return bytes;
    }

    /** The content of a web page, in the charset that it names. */
    String html() throws IOException {
        Matcher label = CHARSET.matcher(head);
        String html = Bodies.unixLines(Charsets.decode(bytes(), label.find() ? label.group(1) : null));
        Limits.checkHtml(html);
        return html;
    }
}
