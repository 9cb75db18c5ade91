package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.archive.ArchiveFile;
import org.fabriclore.archive.Archives;
import org.fabriclore.archive.FileKind;
import org.fabriclore.sync.Journal.State;

/**
 * Mirrors a pipermail archive in two requests a volume: its packed text, and its thread index, which gives each mail its
 * page. The packed text can lag. Where the index lists mail that it lacks, the plain text follows, and then those pages.
 */
record PipermailSource(Mirror mirror, PageLinks front) implements Source {

    @Override
    public void fetch() throws IOException, SiteFailure {
        SyncListener listener = mirror.run().listener();
        Map<String, String> texts = new LinkedHashMap<>();
        front.volumeTexts()
                .forEach(text -> texts.merge(Archives.unitOf(text), text, (a, b) -> a.length() >= b.length() ? a : b));
        Set<String> closed = Periods.closed(texts.keySet(), mirror.run().now());
        int done = 0;
        for (Map.Entry<String, String> each : texts.entrySet()) {
            String volume = each.getKey();
            String text = each.getValue();
            String label = front.labelOf(text);
            listener.progress(done++, texts.size(), text);
            if (mirror.run().recheck() || !isSettled(volume, text, label)) {
                boolean settled = fetch(volume, text) && closed.contains(volume);
                mirror.journal().set(volume, settled ? State.SETTLED : State.UNKNOWN, label);
            }
        }
        listener.progress(done, done, "");
    }

    /** The corpus must bear the journal out: it has the volume, and its index unless the archive has none. */
    private boolean isSettled(String volume, String linkedText, String label) throws IOException {
        String index = volume + "thread.html";
        return mirror.journal().is(volume, State.SETTLED, label)
                && !filesOf(volume, linkedText).isEmpty()
                && (!mirror.versions(index).isEmpty() || mirror.journal().is(index, State.GONE, ""));
    }

    /** Returns whether the corpus now has all that the archive has of the volume. */
    private boolean fetch(String volume, String linkedText) throws IOException, SiteFailure {
        String index = volume + "thread.html";
        FetchResult listed = mirror.fetch(index, FileKind.PIPERMAIL_INDEX);
        FetchResult text = mirror.fetch(linkedText, FileKind.MAILBOX);
        List<String> lacking = lacking(volume, linkedText);
        if ((!text.isHere() || !lacking.isEmpty()) && !plain(linkedText).equals(linkedText)) {
            FetchResult second = mirror.fetch(plain(linkedText), FileKind.MAILBOX);
            text = second.isAbsent() ? text : second;
            lacking = lacking(volume, linkedText);
        }
        // A text that failed may come next time, which is cheaper than all of its pages.
        boolean pagesStandIn = text.isAbsent() && listed.isHere();
        if (!pagesStandIn && !mirror.check(linkedText, text)) {
            return false;
        }
        if (listed.isAbsentForGood()) {
            mirror.journal().set(index, State.GONE, "");
            mirror.run()
                    .listener()
                    .notice(mirror.site().addressOf(index) + ": " + listed.reason() + "; its mail has no page links.");
        }
        boolean whole = listed.isAbsentForGood() || mirror.check(index, listed);
        for (String page : lacking) {
            whole &= mirror.fetchMail(page);
        }
        return whole;
    }

    /** The pages that the thread index lists, and for which the corpus has no mail. */
    private List<String> lacking(String volume, String linkedText) throws IOException {
        Set<String> linked = new HashSet<>();
        MailCensus.read(filesOf(volume, linkedText), copy -> linked.add(String.valueOf(copy.url())));
        List<String> lacking = new ArrayList<>();
        for (Path index : mirror.versions(volume + "thread.html")) {
            for (String page :
                    PageLinks.of(index, volume + "thread.html", mirror.site()).mails()) {
                if (page.startsWith(volume)
                        && !linked.contains(mirror.site().addressOf(page).toString())
                        && mirror.lacks(page)) {
                    lacking.add(page);
                }
            }
        }
        return lacking;
    }

    private List<ArchiveFile> filesOf(String volume, String linkedText) throws IOException {
        List<ArchiveFile> files = new ArrayList<>();
        for (String name : new HashSet<>(List.of(linkedText, plain(linkedText), volume + "thread.html"))) {
            for (Path version : mirror.versions(name)) {
                files.add(new ArchiveFile(version, name, mirror.site().base().toString()));
            }
        }
        return files;
    }

    private static String plain(String text) {
        return text.replaceFirst("(\\.(?:gz|bz2|xz))+$", "");
    }
}
