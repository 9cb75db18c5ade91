package org.fabriclore.search.report;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.search.Library;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.thread.ThreadView;

/** Text for a ticket: the error, the system, the checks, and the best fixes with their links. */
public final class TicketReport {
    private static final int MOST_THREADS = 3;

    private TicketReport() {}

    /** Threads that are only similar are left out where any has the same error. */
    public static String of(Matches matches, Library library) throws IOException {
        boolean anySame = matches.results().stream().anyMatch(result -> result.match() == Result.Match.SAME);
        List<Result> best = matches.results().stream()
                .filter(result -> !anySame || result.match() == Result.Match.SAME)
                .sorted(Comparator.comparing(result -> anySame && result.status() == Status.OPEN))
                .limit(MOST_THREADS)
                .toList();
        PlainText text = new PlainText().diagnosis(matches).line("");
        text.line(
                best.isEmpty()
                        ? "No thread in the archive matches."
                        : anySame
                                ? "From the mailing lists:"
                                : "No thread has the same error. These are similar, and may have another cause:");
        for (int i = 0; i < best.size(); i++) {
            text.heading(i + 1, best.get(i));
            addAnswer(best.get(i), library, text);
        }
        return text.toString();
    }

    /** A result holds its answer on one line, and a ticket needs the commands whole. */
    private static void addAnswer(Result result, Library library, PlainText text) throws IOException {
        Result.Answer answer = result.answer();
        if (answer != null) {
            Optional<ThreadView.Quote> whole = library.thread(result.threadId())
                    .map(ThreadView::answer)
                    .filter(quote -> quote.messageId().equals(answer.messageId()));
            text.answer(
                    result.status(),
                    whole.map(ThreadView.Quote::url).orElse(answer.url()),
                    whole.map(ThreadView.Quote::text).orElse(answer.text()));
        }
    }
}
