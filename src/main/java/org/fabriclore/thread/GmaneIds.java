package org.fabriclore.thread;

/**
 * Gmane took the id in a reply's In-Reply-To for an address, and hid its domain: {@code 1-ann@example.org} became
 * {@code 1-ann-TOKEN@public.gmane.org}. It left the Message-ID alone, so the two share only the part before the domain.
 */
final class GmaneIds {

    private static final String DOMAIN = "@public.gmane.org";

    private GmaneIds() {}

    static boolean isRewritten(String id) {
        return id.endsWith(DOMAIN);
    }

    /** What an id and its rewritten form have in common. The token is base64, so it has no hyphen. */
    static String stem(String id) {
        int end = id.lastIndexOf(isRewritten(id) ? '-' : '@');
        return end > 0 ? id.substring(0, end) : id;
    }
}
