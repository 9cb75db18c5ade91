package org.fabriclore.sync;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.fabriclore.archive.Layout;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;

/**
 * The links of a page that stay within the archive.
 *
 * @param labels by name, in the page's order: the text of the link's table row, which gives a volume's size or count
 */
record PageLinks(Map<String, String> labels, Archiver archiver) {

    /** The programs whose pages are not crawled, because they hand out their mail in another way. */
    enum Archiver {
        HYPERKITTY,
        PUBLIC_INBOX,
        OTHER
    }

    private static final Pattern MAIL = Pattern.compile("(?:.*/)?(?:msg\\d+|\\d{4,})\\.(?:html?|php)");
    private static final Pattern VIEW =
            Pattern.compile("(?:.*/)?(?:date|subject|author|threads?|maillist|(?:mail|thrd)\\d+)\\.(?:html?|php)");
    private static final Pattern FOLDER = Pattern.compile("(?:[^/]*\\d[^/]*/)+");
    private static final Pattern FOLDER_PAGE = Pattern.compile("(?<=^|/)index\\.(?:html?|php)$");
    private static final int LONGEST_LABEL = 200;

    static PageLinks of(Path page, String name, ArchiveAddress site) throws IOException {
        Map<String, String> labels = new LinkedHashMap<>();
        Document document = Jsoup.parse(page, null, site.addressOf(name).toString());
        for (Element link : document.select("a[href]")) {
            target(link)
                    .flatMap(site::nameOf)
                    .filter(target -> !target.equals(name) && !Layout.isAttachment(target))
                    .ifPresent(target -> labels.computeIfAbsent(target, key -> isMail(key) ? "" : labelOf(link)));
        }
        return new PageLinks(labels, archiverOf(document, site));
    }

    private static Archiver archiverOf(Document page, ArchiveAddress site) {
        if (HyperKittySource.isList(site.base().getPath())
                && page.selectFirst("a[href*=hyperkitty], link[href*=hyperkitty]") != null) {
            return Archiver.HYPERKITTY;
        }
        return page.selectFirst("link[href=new.atom], a[href$=_/text/help/], a[href$=_/text/mirror/]") == null
                ? Archiver.OTHER
                : Archiver.PUBLIC_INBOX;
    }

    private static Optional<URI> target(Element link) {
        try {
            return Optional.of(new URI(link.absUrl("href").split("#", 2)[0]));
        } catch (URISyntaxException malformed) {
            return Optional.empty();
        }
    }

    private static String labelOf(Element link) {
        Element row = link.closest("tr");
        String text = (row == null || row.childrenSize() > 10 ? link : row).text();
        return text.substring(0, Math.min(text.length(), LONGEST_LABEL));
    }

    List<String> mails() {
        return where(PageLinks::isMail);
    }

    List<String> volumeTexts() {
        return where(Layout::isVolumeText);
    }

    /** Indexes of mail in one order or another, and the folders of periods. */
    List<String> indexes() {
        return where(name -> VIEW.matcher(name).matches()
                || FOLDER.matcher(withoutFolderPage(name)).matches());
    }

    /** False for an error page, a login form or a robot check, whatever status it came with. */
    boolean areOfAnArchive() {
        return archiver != Archiver.OTHER
                || !mails().isEmpty()
                || !volumeTexts().isEmpty()
                || !indexes().isEmpty();
    }

    String labelOf(String name) {
        return labels.getOrDefault(name, "");
    }

    /** A folder and its {@code index.html} are one page. */
    static String withoutFolderPage(String name) {
        return FOLDER_PAGE.matcher(name).replaceFirst("");
    }

    private static boolean isMail(String name) {
        return MAIL.matcher(name).matches();
    }

    private List<String> where(Predicate<String> test) {
        return labels.keySet().stream().filter(test).toList();
    }
}
