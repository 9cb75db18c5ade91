package org.fabriclore.sync;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.corpus.Corpus;
import org.fabriclore.corpus.KnownLists;
import org.fabriclore.sync.Mirror.Result;
import org.fabriclore.sync.Mirror.Status;

/**
 * Mirrors web archives into a corpus. The caller holds the writer lock.
 *
 * @param recheck whether to ask again for periods that are over, and for pages that were missing
 */
public record Sync(Corpus corpus, Manners manners, boolean recheck, SyncListener listener) {

    /** Tried where a folder has no page of its own. Stock MHonArc writes none. */
    private static final List<String> FRONT_PAGES = List.of("index.html", "maillist.html");

    /** The address as it is kept. Throws IllegalArgumentException, with a message for the user, for a malformed one. */
    public static String normalize(String address) {
        Site site = Site.at(address);
        return site.base() + PageLinks.withoutFolderPage(site.front());
    }

    /**
     * Fetches what is new at an address, and remembers an archive that the catalogue does not have. What goes wrong
     * with the site is in the report; an IOException is a fault of the own disk.
     */
    public SyncReport mirror(String list, String address) throws IOException {
        Mirror mirror = new Mirror(corpus, list, Site.at(address), manners, listener);
        boolean found = false;
        try {
            String name = fetchFront(mirror, list);
            PageLinks front = mirror.linksOf(name).orElseThrow();
            found = true;
            remember(list, normalize(address));
            Instant now = manners.time().now();
            if (front.volumeTexts().isEmpty()) {
                new PageCrawl(mirror, listener, now, recheck).run(name, front);
            } else {
                new PipermailSync(mirror, listener, now, recheck).run(front);
            }
        } catch (SiteFailure e) {
            mirror.fail(String.valueOf(e.getMessage()));
        }
        return mirror.report(found);
    }

    private static String fetchFront(Mirror mirror, String list) throws IOException, SiteFailure {
        String front = mirror.site().front();
        Result result = mirror.fetchIndex(front);
        if (result.isHere()) {
            return front;
        }
        if (front.isEmpty() && result.reason().matches("HTTP 40[34]")) {
            for (String page : FRONT_PAGES) {
                if (mirror.fetchIndex(page).isHere()) {
                    return page;
                }
            }
        }
        String advice = ". If the archive has moved there, give that address to sync --list " + list + " --url";
        throw new SiteFailure(mirror.site().addressOf(front) + ": " + result.reason()
                + (result.status() == Status.MOVED ? advice : ""));
    }

    private void remember(String list, String address) throws IOException {
        boolean known = Stream.concat(KnownLists.builtIn().stream(), KnownLists.remembered(corpus).stream())
                .anyMatch(each -> each.name().equals(list) && each.urls().contains(address));
        if (!known) {
            KnownLists.remember(corpus, list, address);
        }
    }
}
