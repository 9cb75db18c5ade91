package org.fabriclore.web.view;

import org.fabriclore.search.results.Permalinks;

/**
 * What every page needs to know of its site.
 *
 * @param prefix the path that all links start with
 * @param base the site's whole address, for links that are taken elsewhere
 * @param assetVersion changes with any static file, so that browsers may keep them for good
 * @param writable whether the owner has set a token
 */
public record Frame(String prefix, String base, String assetVersion, boolean sample, boolean writable) {

    public String to(String path) {
        return prefix + path;
    }

    public String asset(String name) {
        return to("/static/" + assetVersion + "/" + name);
    }

    public Permalinks links() {
        return new Permalinks(prefix);
    }

    /** The whole address of one of this site's links. */
    public String whole(String link) {
        return base + link.substring(prefix.length());
    }

    /** A route that ends in a Message-ID. */
    public String ofMail(String route, String messageId) {
        return to(route + "/" + Permalinks.encode(messageId));
    }

    public String cite(String messageId) {
        return to("/cite?id=" + Permalinks.encode(messageId));
    }

    public SearchState search(String text) {
        return SearchState.at(this, "/").about(text);
    }
}
