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
 * @param front the page to start from, or a mailbox file with any query; empty for the folder's own page
 */
record ArchiveAddress(URI base, String front) {

    private static final Pattern PAGE = Pattern.compile("(?i)[^/]*\\.(?:html?|php)");
    private static final Pattern MAILBOX = Pattern.compile("(?i)(?:.*\\.)?(?:mbox|mbx|txt|gz|bz2|xz)");
    private static final Pattern NAME = Pattern.compile("(?:[\\p{L}\\p{N}][\\p{L}\\p{N}._+@-]{0,79}(?:/|$)){0,5}");

    static ArchiveAddress at(String address) {
        try {
            URI uri = new URI(address.strip()).normalize();
            if (uri.getRawUserInfo() != null) {
                throw new IllegalArgumentException(
                        "Only public archives can be synced: give the address without a login.");
            }
            if (!isWeb(uri)) {
                throw new URISyntaxException(address, "no web address");
            }
            String path = uri.getRawPath();
            String last = path.substring(path.lastIndexOf('/') + 1);
            boolean page = PAGE.matcher(last).matches();
            String query = page || last.isEmpty() || uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery();
            String front = page || !query.isEmpty() || MAILBOX.matcher(last).matches() ? last : "";
            String folder = path.substring(0, path.length() - front.length());
            String root = (uri.getScheme() + "://" + uri.getRawAuthority()).toLowerCase(Locale.ROOT);
            return new ArchiveAddress(new URI(root + folder + (folder.endsWith("/") ? "" : "/")), front + query);
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException("'" + address + "' is no http or https address.", e);
        }
    }

    boolean isFile() {
        return !front.isEmpty() && !PAGE.matcher(front).matches();
    }

    /** As a repository or a file is addressed. */
    URI withoutSlash() {
        return URI.create(base.toASCIIString().replaceFirst("/$", "") + (front.isEmpty() ? "" : "/" + front));
    }

    /** With the last folder taken for a file, since a mailbox can have any name. */
    ArchiveAddress asFile() {
        String path = base.getRawPath().replaceFirst("/$", "");
        return path.isEmpty()
                ? this
                : new ArchiveAddress(base.resolve(".."), path.substring(path.lastIndexOf('/') + 1));
    }

    URI addressOf(String name) {
        // With a folder in front, so that a colon in the name is not taken for the end of a scheme.
        return URI.create(base.resolve("./" + name).toASCIIString());
    }

    /** Where a link leads, if that is a plain file or folder below the archive's address. */
    Optional<String> nameOf(URI link) {
        return link.getRawQuery() == null ? pathOf(link) : Optional.empty();
    }

    /** Whether a redirect stays below the archive's address, and asks for the same there. */
    boolean keeps(URI from, URI to) {
        return pathOf(to).isPresent()
                && (to.getRawQuery() == null || to.getRawQuery().equals(from.getRawQuery()));
    }

    private Optional<String> pathOf(URI link) {
        if (!shareHost(base, link)) {
            return Optional.empty();
        }
        String path = link.normalize().getPath().replaceAll("//+", "/");
        return Optional.of(path)
                .filter(whole -> whole.startsWith(base.getPath()))
                .map(whole -> whole.substring(base.getPath().length()))
                .filter(name -> NAME.matcher(name).matches());
    }

    /** The scheme does not count: old pages link to their own archive by http. */
    static boolean shareHost(URI known, URI link) {
        return isWeb(link) && link.getHost().equalsIgnoreCase(known.getHost()) && port(link) == port(known);
    }

    private static int port(URI uri) {
        return uri.getPort() == (uri.getScheme().equalsIgnoreCase("https") ? 443 : 80) ? -1 : uri.getPort();
    }

    static boolean isWeb(URI uri) {
        return uri.getHost() != null
                && uri.getPort() <= 0xffff
                && uri.getScheme() != null
                && uri.getScheme().matches("(?i)https?");
    }
}
