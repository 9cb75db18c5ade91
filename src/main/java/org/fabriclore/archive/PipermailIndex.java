package org.fabriclore.archive;

import java.io.IOException;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Comment;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Node;

/** A volume's index page. The one by thread has a comment before each mail that lists its ancestors and itself. */
final class PipermailIndex {

    private static final Pattern TITLE = Pattern.compile("(?i)<a name=\"start\">");
    private static final Pattern PAGE = Pattern.compile("(?:.*/)?(\\d{6,9}\\.html)");
    private static final Pattern CHAIN = Pattern.compile("(?s)\\d+ (\\d{11}.*-)\\s*");

    /** Epoch seconds, then the page number or the Message-ID in some versions. */
    private static final Pattern OWN_LINK = Pattern.compile("(?s)(\\d{11})(?:\\.\\d+|/(.+))?-");

    private static final Pattern NEXT_LINK = Pattern.compile("-(?=[01]\\d{10}[-./])");

    private record Ancestor(String chain, String page) {}

    private PipermailIndex() {}

    static boolean recognises(String head) {
        return TITLE.matcher(head).find() && head.contains(".html#start");
    }

    static void read(FileEntry entry, Volume into) throws IOException {
        Deque<Ancestor> ancestors = new ArrayDeque<>();
        String chain = "";
        for (Node node : Jsoup.parse(entry.html()).nodeStream().toList()) {
            if (node instanceof Comment comment) {
                Matcher found = CHAIN.matcher(comment.getData());
                chain = found.matches() ? found.group(1) : "";
            } else if (node instanceof Element item && item.nameIs("li") && item.firstElementChild() != null) {
                Matcher page = PAGE.matcher(item.child(0).attr("href"));
                if (page.matches()) {
                    into.addListing(
                            listing(entry, Layout.folderOf(entry.name()) + page.group(1), item, chain, ancestors));
                    chain = "";
                }
            }
        }
    }

    private static PageListing listing(
            FileEntry index, String name, Element item, String chain, Deque<Ancestor> ancestors) {
        while (!ancestors.isEmpty()
                && !(chain.startsWith(ancestors.peek().chain)
                        && chain.length() > ancestors.peek().chain.length())) {
            ancestors.pop();
        }
        Ancestor parent = ancestors.peek();
        String[] links = NEXT_LINK.split(chain.substring(parent == null ? 0 : parent.chain.length()), -1);
        Matcher own = OWN_LINK.matcher(links[links.length - 1]);
        boolean known = own.matches();
        if (known) {
            ancestors.push(new Ancestor(chain, name));
        }
        Element author = item.children().stream()
                .filter(child -> child.nameIs("i"))
                .findFirst()
                .orElse(null);
        return new PageListing(
                name,
                Urls.below(index.baseUrl(), name),
                known && own.group(2) != null ? MessageIds.own(own.group(2)) : "",
                Headers.unfold(item.child(0).wholeText()),
                Authors.withoutRelay(Authors.of(author == null ? "" : author.text(), ""))
                        .name(),
                known ? Instant.ofEpochSecond(Long.parseLong(own.group(1))) : null,
                parent == null ? null : parent.page);
    }
}
