package org.fabriclore.corpus;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Where a set of archive files came from.
 *
 * @param named true where the owner or the catalogue gave the list's name; otherwise it is only a folder's name, and
 *     a mail that names its own list overrules it
 * @param baseUrl the address that the files' paths are below, ending in a slash
 */
public record Origin(String list, boolean named, @Nullable String baseUrl) {

    private static final Pattern LIST_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N}._+@-]{0,79}");
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^\\s/]+(/\\S*)?");

    public Origin {
        if (!LIST_NAME.matcher(list).matches()) {
            throw new IllegalArgumentException(
                    "'" + list + "' is no list name: use up to 80 letters, digits, dots, hyphens and underscores.");
        }
        if (baseUrl != null && !WEB_ADDRESS.matcher(baseUrl).matches()) {
            throw new IllegalArgumentException("'" + baseUrl + "' is no http or https address.");
        }
        baseUrl = baseUrl == null || baseUrl.endsWith("/") ? baseUrl : baseUrl + "/";
    }

    /** The origin of files that nobody named a list for. */
    public static Origin ofFolder(String folderName, @Nullable String baseUrl) {
        String name = folderName
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9._-]+", "-")
                .replaceAll("^[._-]+", "");
        return new Origin(name.isEmpty() ? "mail" : name.substring(0, Math.min(name.length(), 80)), false, baseUrl);
    }
}
