package org.fabriclore.web.feeds;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.fabriclore.search.results.Result;
import org.fabriclore.web.view.Words;
import org.jsoup.nodes.Element;

/** Threads as an Atom feed. All text is of type {@code text}, so no reader takes mail for markup. */
final class Atom {

    private Atom() {}

    /** {@code self} is the feed's own address, and {@code page} that of the same search for people. */
    static byte[] of(String title, String self, String page, List<Result> threads, boolean sample) {
        String label = sample ? "[Invented sample] " : "";
        Element feed = Xml.root("feed", "http://www.w3.org/2005/Atom");
        Xml.add(feed, "id", self);
        Xml.add(feed, "title", label + title);
        Xml.add(
                feed,
                "updated",
                threads.stream()
                        .map(Atom::date)
                        .max(Comparator.naturalOrder())
                        .orElse(Instant.EPOCH)
                        .toString());
        feed.appendElement("link").attr("rel", "self").attr("href", self);
        feed.appendElement("link").attr("rel", "alternate").attr("href", page);
        threads.forEach(thread -> fill(feed.appendElement("entry"), thread, label));
        return Xml.bytes(feed);
    }

    private static void fill(Element entry, Result thread, String label) {
        Xml.add(entry, "id", "urn:fabriclore:thread:" + thread.threadId());
        Xml.add(entry, "title", label + Words.title(thread.title())).attr("type", "text");
        if (thread.date() != null) {
            Xml.add(entry, "published", thread.date().toString());
        }
        Xml.add(entry, "updated", date(thread).toString());
        Xml.add(entry.appendElement("author"), "name", Words.author(thread.author()));
        entry.appendElement("link").attr("href", thread.url());
        entry.appendElement("category").attr("term", thread.status().key());
        Result.Answer answer = thread.answer();
        String outcome =
                answer == null ? "" : "\n\n" + Words.capital(thread.status().key()) + ": " + answer.text();
        Xml.add(entry, "summary", thread.snippet() + outcome).attr("type", "text");
    }

    /** Atom requires a date. */
    private static Instant date(Result thread) {
        return Objects.requireNonNullElse(thread.updated(), Instant.EPOCH);
    }
}
