package org.fabriclore.sync;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The address of one archive. Links become names below it and requests are made from those names, so no page can lead
 * a sync anywhere else.
 *
 * @param base ends in a slash
 * @param front the name of the page to start from; empty for the folder's own
 */
record Site(URI base, String front) {

    private static final Pattern PAGE = Pattern.compile("(?i)[^/]*\\.(?:html?|php)");
    private static final Pattern NAME = Pattern.compile("(?:[\\p{L}\\p{N}][\\p{L}\\p{N}._+@-]{0,79}(?:/|$)){0,5}");

    static Site at(String address) {
        try {
            URI uri = new URI(address.strip()).normalize();
            if (uri.getRawUserInfo() != null) {
                throw new IllegalArgumentException(
                        "Only public archives can be synced: give the address without a login.");
            }
            if (!isWeb(uri) || uri.getPort() > 0xffff) {
                throw new URISyntaxException(address, "no web address");
            }
            String path = uri.getRawPath();
            String last = path.substring(path.lastIndexOf('/') + 1);
            String front = PAGE.matcher(last).matches() ? last : "";
            String folder = path.substring(0, path.length() - front.length());
            String root = (uri.getScheme() + "://" + uri.getRawAuthority()).toLowerCase(Locale.ROOT);
            return new Site(new URI(root + folder + (folder.endsWith("/") ? "" : "/")), front);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("'" + address + "' is no http or https address.", e);
        }
    }

    URI addressOf(String name) {
        return URI.create(base.resolve(name).toASCIIString());
    }

    /** Where a link leads, if that is a plain file or folder below the archive's address. */
    Optional<String> nameOf(URI link) {
        if (!hasHostOf(link) || link.getRawQuery() != null) {
            return Optional.empty();
        }
        String path = link.normalize().getPath().replaceAll("//+", "/");
        return Optional.of(path)
                .filter(whole -> whole.startsWith(base.getPath()))
                .map(whole -> whole.substring(base.getPath().length()))
                .filter(name -> NAME.matcher(name).matches());
    }

    /** The scheme does not count: old pages link to their own archive by http. */
    boolean hasHostOf(URI link) {
        return isWeb(link) && link.getHost().equalsIgnoreCase(base.getHost()) && port(link) == port(base);
    }

    private static int port(URI uri) {
        return uri.getPort() == (uri.getScheme().equalsIgnoreCase("https") ? 443 : 80) ? -1 : uri.getPort();
    }

    private static boolean isWeb(URI uri) {
        return uri.getHost() != null
                && uri.getScheme() != null
                && uri.getScheme().matches("(?i)https?");
    }
}
