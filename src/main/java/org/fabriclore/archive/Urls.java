package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Web addresses of mails and attachments. */
final class Urls {

    private static final Pattern WEB = Pattern.compile("(?i)https?://[^\\s<>\"]+");
    private static final Pattern ITSELF = Pattern.compile("\\+|%(?!\\p{XDigit}{2})");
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
    static String decode(String encoded) {
        String bytes = new String(encoded.getBytes(UTF_8), ISO_8859_1);
        String escaped = ITSELF.matcher(bytes).replaceAll(mark -> mark.group().equals("+") ? "%2B" : "%25");
        return Charsets.decode(URLDecoder.decode(escaped, ISO_8859_1).getBytes(ISO_8859_1), null);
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
