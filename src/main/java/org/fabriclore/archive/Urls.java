package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Web addresses of mails and attachments. */
final class Urls {

    private static final Pattern WEB = Pattern.compile("(?i)https?://[^\\s<>\"]+");
    private static final String SAFE_IN_PATH = "-._~!$&'()*+,;=:@";

    private Urls() {}

    static @Nullable String below(@Nullable String baseUrl, String name) {
        return baseUrl == null ? null : baseUrl + encode(name, SAFE_IN_PATH + "/");
    }

    static String segment(String text) {
        return encode(text, SAFE_IN_PATH);
    }

    /** Where a link on a page leads; null unless that is a web address. */
    static @Nullable String resolve(@Nullable String page, String link) {
        try {
            String target = page == null
                    ? link
                    : URI.create(page).resolve(link.replace(" ", "%20")).toString();
            return WEB.matcher(target).matches() ? target : null;
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }

    /** Undoes percent-encoding. A plus sign is itself, as Message-IDs have them. */
    static String decode(String encoded, @Nullable String charset) {
        return Charsets.decode(EncodedWords.unescape(encoded, '%'), charset);
    }

    private static String encode(String text, String safe) {
        StringBuilder encoded = new StringBuilder();
        for (byte b : text.getBytes(UTF_8)) {
            if (b > 0 && (Character.isLetterOrDigit(b) || safe.indexOf(b) >= 0)) {
                encoded.append((char) b);
            } else {
                encoded.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return encoded.toString();
    }
}
