package org.fabriclore.extract.patches;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.Extractor;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Mail;
import org.fabriclore.testing.Letter;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.ThreadedMail;

/** Reads invented threads, each given as its mails, without an index. */
final class Studied {

    private Studied() {}

    static ThreadClues clues(Letter... letters) {
        List<ThreadedMail> mails = Stream.of(letters)
                .map(letter -> new ThreadedMail(
                        letter.id(),
                        letter.references().stream()
                                .reduce((older, newer) -> newer)
                                .orElse(null),
                        new Mail(
                                letter.id(),
                                letter.references(),
                                letter.subject(),
                                new Author(letter.from(), ""),
                                letter.date(),
                                letter.body() + "\n",
                                List.of()),
                        List.of("fabric"),
                        List.of()))
                .toList();
        return new Extractor(Vocabulary.builtIn(), MarkState.of(List.of()))
                .study(new MailThread(letters[0].id(), mails))
                .orElseThrow()
                .clues();
    }

    /** The fixes of the first thread, among all. */
    static List<Fix> fixes(ThreadClues... threads) throws IOException {
        return new FixGraph(id -> Stream.of(threads)
                        .filter(other -> !other.threadId.equals(id))
                        .toList())
                .connect(threads[0])
                .fixes();
    }
}
