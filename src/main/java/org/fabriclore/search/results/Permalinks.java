package org.fabriclore.search.results;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import org.fabriclore.thread.Identity;

/**
 * The addresses of this site's pages. Links to mail are made from the Message-ID alone, so they outlive any index.
 *
 * @param base a web address or a path, with no slash at its end
 */
public record Permalinks(String base) {
    public Permalinks {
        base = base.replaceFirst("/+$", "");
    }

    public String mail(String messageId) {
        return base + "/m/" + encode(messageId).replace("%40", "@");
    }

    public String shortMail(String messageId) {
        return base + "/s/" + Identity.shortId(messageId);
    }

    /** Lines are numbered from 1. Line 0, the subject, stands for the whole mail. */
    public String lines(String messageId, int first, int last) {
        return shortMail(messageId) + (first == 0 ? "" : "?lines=" + first + (last > first ? "-" + last : ""));
    }

    public String error(String id) {
        return base + "/errors/" + id;
    }

    /** Makes text one path segment or query value. */
    public static String encode(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("*", "%2A");
    }
}
