package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** MIME parts in a text whose header no longer announces them, as Mailman left them before it had a scrubber. */
final class StrayMime {

    private static final Pattern FIRST_PART =
            Pattern.compile("(?md)^--([^\\s\"\\\\]{1,80})\\n(?i:Content-[a-z-]{1,30}): ");
    private static final Pattern PREAMBLE =
            Pattern.compile("(?is)\\s*This (?:is a|message is in) .{0,40}\\b(?:MIME|multi-?part)\\b.{0,250}");
    private static final Pattern HTML_PART = Pattern.compile("(?i)\nContent-Type: text/html");
    private static final Pattern FURTHER_PARTS = Pattern.compile("(?i)\\b(?:filename|boundary)=");

    private StrayMime() {}

    static Content decode(String text) throws IOException {
        Matcher first = FIRST_PART.matcher(text);
        String close = text.contains("\nContent-") && first.find() ? "\n--" + first.group(1) + "--" : "";
        int end = close.isEmpty() ? -1 : text.indexOf(close, first.start());
        if (end < 0) {
            return new Content(text);
        }
        String parts = text.substring(first.start(), end + close.length());
        boolean alternatives =
                HTML_PART.matcher(parts).find() && !FURTHER_PARTS.matcher(parts).find();
        byte[] mail = ("Content-Type: multipart/" + (alternatives ? "alternative" : "mixed") + "; boundary=\""
                        + first.group(1) + "\"\n\n" + parts + "\n")
                .getBytes(UTF_8);
        Content decoded = MimeText.of(MimePart.parse(mail, new Headers(mail)));
        String before = text.substring(0, first.start());
        return new Content(
                Stream.of(
                                PREAMBLE.matcher(before).matches() ? "" : before,
                                decoded.text(),
                                text.substring(end + close.length()))
                        .map(Bodies::trim)
                        .filter(piece -> !piece.isEmpty())
                        .collect(Collectors.joining("\n\n")),
                decoded.attachments());
    }
}
