package org.fabriclore.search.results;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.fabriclore.catalog.OwnWords;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.Takedown;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.search.snapshot.Snapshot;

/** Picks the mail of a thread that best answers a search, and its snippet. */
public record Snippets(Snapshot snapshot, Highlighter highlighter) {

    /** From the mail whose own words hold the most of what was sought; of equals, the earliest. */
    public Snippet best(ThreadCard thread) throws IOException {
        List<OwnWords> mails = snapshot.catalog().findings().words(thread.id());
        Optional<OwnWords> best = bestAmong(mails);
        if (best.isEmpty() && highlighter.ideas() > 0 && thread.kind() == ThreadKind.PATCH) {
            best = bestAmong(withPatches(thread));
        }
        return best.or(() -> mails.stream().findFirst())
                .map(mail -> Snippet.of(mail.mailKey(), mail.text(), highlighter))
                .orElse(new Snippet(thread.firstKey(), "", List.of()));
    }

    /** The line that reports one of these errors, where the thread has one. */
    public Optional<Snippet> reporting(ThreadCard thread, Collection<String> errorIds) throws IOException {
        if (errorIds.isEmpty()) {
            return Optional.empty();
        }
        return snapshot.catalog().findings().sightings(thread.id()).stream()
                .filter(sighting -> errorIds.contains(sighting.failure().id()))
                .findFirst()
                .map(sighting ->
                        Snippet.of(sighting.mailKey(), sighting.failure().line(), highlighter));
    }

    private Optional<OwnWords> bestAmong(List<OwnWords> mails) {
        OwnWords best = null;
        int most = 0;
        for (int i = 0; i < mails.size() && most < 2 * highlighter.ideas(); i++) {
            long inText = highlighter.ideasIn(mails.get(i).text());
            // A word in the subject counts half, since every reply repeats it.
            int score = Long.bitCount(inText)
                    + Long.bitCount(inText | highlighter.ideasIn(mails.get(i).subject()));
            if (score > most) {
                most = score;
                best = mails.get(i);
            }
        }
        return Optional.ofNullable(best);
    }

    /** Slower than the stored words, and needed only where the match lies in a diff. */
    private List<OwnWords> withPatches(ThreadCard thread) throws IOException {
        return Takedown.shown(snapshot.catalog().threads().load(thread.id()), snapshot.markState()).mails().stream()
                .filter(mail -> mail.mail().body().contains("\n@@ "))
                .map(mail -> new OwnWords(
                        mail.key(),
                        "",
                        mail.mail().body().substring(mail.mail().body().indexOf("\n@@ "))))
                .toList();
    }
}
