package org.fabriclore.sync;

import java.io.IOException;
import java.net.URI;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.sync.FetchResult.Status;
import org.fabriclore.sync.Journal.State;

/** A HyperKitty list, read through its export, a month at a time. Its pages are not crawled. */
record HyperKittySource(Mirror mirror, PageLinks front) implements Source {

    /** The folder of the exports, on the site and on the shelf. */
    static final String EXPORTS = "export/";

    private static final Pattern MONTH = Pattern.compile("(\\d{4})/(0?[1-9]|1[0-2])/");
    private static final Pattern LIST = Pattern.compile(".*/list/[^/]+/?");

    static boolean isList(String address) {
        return LIST.matcher(address).matches();
    }

    /** Whether a redirect looks like one from a retired pipermail archive. The page there has the last word. */
    static boolean mayBeAt(URI target) {
        return ArchiveAddress.isWeb(target)
                && target.getRawUserInfo() == null
                && target.getRawQuery() == null
                && (isList(target.getPath())
                        || target.getPath().matches(".*/(?:hyperkitty|archives)/pipermail/[^/]+/?"));
    }

    @Override
    public void fetch() throws IOException, SiteFailure {
        SyncRun run = mirror.run();
        List<YearMonth> months = months();
        Set<String> closed =
                Periods.closed(months.stream().map(HyperKittySource::nameOf).toList(), run.now());
        for (int i = 0; i < months.size(); i++) {
            YearMonth month = months.get(i);
            // The first and the last range are open, so that no mail falls outside, whatever its date.
            StringJoiner range = new StringJoiner("&", "?", "").setEmptyValue("");
            if (i > 0) {
                range.add("start=" + month.atDay(1));
            }
            if (i + 1 < months.size()) {
                range.add("end=" + months.get(i + 1).atDay(1));
            }
            run.listener().progress(i, months.size(), nameOf(month));
            fetch(nameOf(month), range.toString(), closed.contains(nameOf(month)));
        }
        run.listener().progress(months.size(), months.size(), "");
    }

    private void fetch(String name, String range, boolean closed) throws IOException, SiteFailure {
        Journal journal = mirror.journal();
        boolean done = journal.is(name, mirror.stateWhenDone(name), range);
        if (done && !mirror.run().recheck()) {
            return;
        }
        FetchResult result = mirror.fetchMailbox(name + range, name);
        if (result.status() == Status.REFUSED) {
            throw new SiteFailure(mirror.site().addressOf(name + range) + ": " + result.reason()
                    + "; the list is private, or its export is turned off");
        }
        boolean whole = mirror.check(name + range, result.status() == Status.EMPTY ? FetchResult.HERE : result);

        journal.set(name, whole && closed ? mirror.stateWhenDone(name) : State.UNKNOWN, range);
    }

    /** Those that the front page links, oldest first; else this one, which then stands for all. */
    private List<YearMonth> months() {
        List<YearMonth> months = front.labels().keySet().stream()
                .map(MONTH::matcher)
                .filter(Matcher::matches)
                .map(month -> YearMonth.of(Integer.parseInt(month.group(1)), Integer.parseInt(month.group(2))))
                .distinct()
                .sorted()
                .toList();
        return months.isEmpty() ? List.of(YearMonth.from(mirror.run().now().atOffset(ZoneOffset.UTC))) : months;
    }

    private static String nameOf(YearMonth month) {
        return EXPORTS + month + ".mbox.gz";
    }
}
