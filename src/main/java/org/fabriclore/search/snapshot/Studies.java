package org.fabriclore.search.snapshot;

import java.lang.ref.SoftReference;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.Extractor;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.thread.MailThread;

/**
 * Studies threads, and remembers the last few long ones, which a reader pages through. A study is used again only for
 * equal mail under equal marks, so nothing has to tell it of a change. Thread-safe.
 */
public final class Studies {

    private static final int LONG_THREAD = 30;
    private static final int LONG_TEXT = 200_000;
    private static final int MOST_KEPT = 16;

    private record Kept(MailThread thread, MarkState marks, Optional<ThreadStudy> study) {}

    private final Vocabulary vocabulary;
    private final Map<String, SoftReference<Kept>> byLastUse = new LinkedHashMap<>(MOST_KEPT, 0.75f, true);

    Studies(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    Optional<ThreadStudy> of(MailThread thread, MarkState marks) {
        Optional<Kept> kept = recall(thread.id())
                .filter(before ->
                        before.marks().equals(marks) && before.thread().equals(thread));
        if (kept.isPresent()) {
            return kept.get().study();
        }
        Optional<ThreadStudy> study = new Extractor(vocabulary, marks).study(thread);
        if (thread.mails().size() >= LONG_THREAD
                || study.filter(Studies::hasLongMail).isPresent()) {
            keep(new Kept(thread, marks, study));
        }
        return study;
    }

    private static boolean hasLongMail(ThreadStudy study) {
        return study.mails().stream().anyMatch(mail -> mail.body().text().length() >= LONG_TEXT);
    }

    private synchronized Optional<Kept> recall(String threadId) {
        return Optional.ofNullable(byLastUse.get(threadId)).map(SoftReference::get);
    }

    private synchronized void keep(Kept kept) {
        byLastUse.put(kept.thread().id(), new SoftReference<>(kept));
        if (byLastUse.size() > MOST_KEPT) {
            byLastUse.remove(byLastUse.keySet().iterator().next());
        }
    }
}
