package org.fabriclore.sync;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.archive.ArchiveFile;
import org.fabriclore.archive.Archives;
import org.fabriclore.archive.FileKind;
import org.fabriclore.archive.MailSink;
import org.fabriclore.mail.Copy;
import org.fabriclore.sync.Journal.State;
import org.fabriclore.sync.Mirror.Result;
import org.fabriclore.sync.Mirror.Status;

/**
 * Mirrors a pipermail archive in two requests a volume: its packed text, and its thread index, which gives each mail its
 * page. The packed text can lag. Where the index lists mail that it lacks, the plain text follows, and then those pages.
 */
record PipermailSync(Mirror mirror, SyncListener listener, Instant now, boolean recheck) {

    void run(PageLinks front) throws IOException, SiteFailure {
        Map<String, String> texts = new LinkedHashMap<>();
        front.volumeTexts()
                .forEach(text -> texts.merge(Archives.unitOf(text), text, (a, b) -> a.length() >= b.length() ? a : b));
        Set<String> closed = Periods.closed(texts.keySet(), now);
        int done = 0;
        for (Map.Entry<String, String> each : texts.entrySet()) {
            String volume = each.getKey();
            String text = each.getValue();
            String label = front.labelOf(text);
            listener.progress(done++, texts.size(), text);
            if (recheck
                    || !mirror.journal().is(volume, State.SETTLED, label)
                    || filesOf(volume, text).isEmpty()) {
                boolean settled = fetch(volume, text) && closed.contains(volume);
                mirror.journal().set(volume, settled ? State.SETTLED : State.UNKNOWN, label);
            }
        }
        listener.progress(done, done, "");
    }

    /** Returns whether the corpus now has all that the archive has of the volume. */
    private boolean fetch(String volume, String linkedText) throws IOException, SiteFailure {
        String index = volume + "thread.html";
        Result listed = mirror.fetch(index, FileKind.PIPERMAIL_INDEX);
        Result text = mirror.fetch(linkedText, FileKind.MAILBOX);
        List<String> lacking = lacking(volume, linkedText);
        if ((!text.isHere() || !lacking.isEmpty()) && !plain(linkedText).equals(linkedText)) {
            Result second = mirror.fetch(plain(linkedText), FileKind.MAILBOX);
            text = second.status() == Status.ABSENT ? text : second;
            lacking = lacking(volume, linkedText);
        }
        // A text that failed may come next time, which is cheaper than all of its pages.
        boolean pagesStandIn = text.status() == Status.ABSENT && listed.isHere();
        if (!pagesStandIn && !mirror.check(linkedText, text)) {
            return false;
        }
        if (listed.status() == Status.ABSENT) {
            listener.notice(mirror.site().addressOf(index) + ": " + listed.reason() + "; its mail has no page links.");
        }
        boolean whole = listed.status() == Status.ABSENT || mirror.check(index, listed);
        for (String page : lacking) {
            whole &= mirror.fetchMail(page);
        }
        return whole;
    }

    /** The pages that the thread index lists, and for which the corpus has no mail. */
    private List<String> lacking(String volume, String linkedText) throws IOException {
        Set<String> linked = new HashSet<>();
        Archives.read(filesOf(volume, linkedText), new MailSink() {
            @Override
            public void mail(Copy copy) {
                linked.add(String.valueOf(copy.url()));
            }

            /** The ingest that follows reports it. */
            @Override
            public void skipped(String where, String reason) {}
        });
        List<String> lacking = new ArrayList<>();
        for (Path index : mirror.versions(volume + "thread.html")) {
            for (String page :
                    PageLinks.of(index, volume + "thread.html", mirror.site()).mails()) {
                if (page.startsWith(volume)
                        && !linked.contains(mirror.site().addressOf(page).toString())
                        && mirror.versions(page).isEmpty()
                        && (recheck || !mirror.journal().is(page, State.GONE, ""))) {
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
