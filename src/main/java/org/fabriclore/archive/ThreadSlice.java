package org.fabriclore.archive;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.mail.Copy.Position;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The tree of nearby mails below a page of mail-archive.com. It names their pages, and not their Message-IDs. */
final class ThreadSlice {

    private static final Pattern PAGE = Pattern.compile("(?:.*/)?(msg\\d{1,12}\\.html)(?:#.*)?");
    private static final int MOST_ANCESTORS = 50;

    private ThreadSlice() {}

    static Position positionOf(Document page, FileEntry entry) {
        Deque<String> ancestors = new ArrayDeque<>();
        Element current = page.selectFirst("li.tSliceCur");
        for (Element holder : current == null ? List.<Element>of() : current.parents()) {
            String parent = holder.nameIs("li") && ancestors.size() < MOST_ANCESTORS ? pageOf(mailOf(holder)) : null;
            if (parent != null) {
                ancestors.addFirst(nameOf(entry, Layout.folderOf(entry.name()) + parent));
            }
        }
        return new Position(nameOf(entry, entry.name()), List.copyOf(ancestors));
    }

    /** Replies lie within their parent's item, or within a wrapper that follows it and holds nothing else. */
    private static @Nullable Element mailOf(Element holder) {
        Element first = holder.firstElementChild();
        boolean wrapper =
                first != null && first.nameIs("ul") && holder.ownText().isBlank();
        return wrapper ? holder.previousElementSibling() : holder;
    }

    private static @Nullable String pageOf(@Nullable Element item) {
        Element link = item == null ? null : item.selectFirst("> span.subject a[href]");
        Matcher page = PAGE.matcher(link == null ? "" : link.attr("href"));
        return page.matches() ? page.group(1) : null;
    }

    private static String nameOf(FileEntry entry, String path) {
        return Objects.requireNonNullElse(entry.baseUrl(), "") + path;
    }
}
