package org.fabriclore.sync;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.archive.FileKind;
import org.fabriclore.sync.FetchResult.Status;
import org.fabriclore.sync.Journal.State;

/**
 * A list on mail-archive.com. Its indexes show only the latest mail, and its pages are numbered from 0. So they are
 * counted down from the highest: the newest mail comes first.
 */
record MailArchiveSource(Mirror mirror, PageLinks front) implements Source {

    private static final Pattern PAGE = Pattern.compile("msg(\\d{5,7})\\.html");
    private static final String BY_DATE = "maillist.html";

    /** The site has taken single mails down. So many gaps in a row mean that the numbers are not what they seem. */
    private static final int MOST_GAPS_IN_A_ROW = 200;

    /** The site names a list's folder by its address, and has no folders below it. */
    static boolean isAt(ArchiveAddress site, PageLinks front) {
        return site.base().getPath().matches(".*/[^/]+@[^/]+/") && highestIn(front) >= 0;
    }

    @Override
    public void fetch() throws IOException, SiteFailure {
        SyncListener listener = mirror.run().listener();
        List<String> lacking = lacking(highest());
        int gaps = 0;
        int gapsInARow = 0;
        for (int i = 0; i < lacking.size(); i++) {
            String page = lacking.get(i);
            listener.progress(i, lacking.size(), page);
            FetchResult result = mirror.fetch(page, FileKind.MAIL_PAGE);
            if (result.status() != Status.MISSING) {
                gapsInARow = 0;
                mirror.check(page, result);
                continue;
            }
            gaps++;
            mirror.journal().set(page, State.GONE, "");
            if (++gapsInARow == MOST_GAPS_IN_A_ROW) {
                throw new SiteFailure(
                        mirror.site().base() + ": gave up after " + MOST_GAPS_IN_A_ROW + " missing pages in a row");
            }
        }
        listener.progress(lacking.size(), lacking.size(), "");
        if (gaps > 0) {
            listener.notice(mirror.site().base() + " has no page for " + gaps + " of its numbers.");
        }
    }

    /** The front page lists threads, and may lack the newest reply. */
    private int highest() throws IOException, SiteFailure {
        if (!mirror.site().front().equals(BY_DATE)) {
            FetchResult byDate = mirror.fetchIndex(BY_DATE);
            if (!byDate.isAbsentForGood()) {
                mirror.check(BY_DATE, byDate);
            }
        }
        return Math.max(
                highestIn(front),
                mirror.linksOf(BY_DATE).map(MailArchiveSource::highestIn).orElse(-1));
    }

    private List<String> lacking(int highest) throws IOException {
        List<String> lacking = new ArrayList<>();
        for (int number = highest; number >= 0; number--) {
            String page = String.format(Locale.ROOT, "msg%05d.html", number);
            if (mirror.lacks(page)) {
                lacking.add(page);
            }
        }
        return lacking;
    }

    private static int highestIn(PageLinks index) {
        return index.mails().stream()
                .map(PAGE::matcher)
                .filter(Matcher::matches)
                .mapToInt(page -> Integer.parseInt(page.group(1)))
                .max()
                .orElse(-1);
    }
}
