package org.fabriclore.search.results;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.Basis;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.index.Hits;
import org.jspecify.annotations.Nullable;

/**
 * One thread in a list of results.
 *
 * @param messageId its best-matching mail, which {@code url} leads to
 * @param subject the first mail's, as sent
 * @param title the subject without list tags and reply prefixes
 * @param highlights spans of the snippet
 * @param system what people in the thread run
 * @param match for a paste only
 * @param why for a paste only, where an error line stands behind the match
 * @param compared for a paste only
 * @param updated when the thread last got a mail or a fix
 * @param reposts the threads of this page that hold other versions of its patch
 */
public record Result(
        String threadId,
        String messageId,
        String subject,
        String title,
        String url,
        String snippet,
        List<Span> highlights,
        Status status,
        ThreadKind kind,
        String author,
        @Nullable Instant date,
        int mails,
        List<String> lists,
        List<ThreadCard.Tag> system,
        @Nullable Answer answer,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Match match,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Comparison why,
        @JsonUnwrapped @Nullable SystemComparison compared,
        @Nullable Basis basis,
        @Nullable Instant updated,
        List<OwnerNote> notes,
        List<Result> reposts) {
    private static final int LONGEST_LINE = 240;

    /** An answer is not cut again: its command often comes last. */
    private static final int LONGEST_ANSWER = 640;

    /** Indented lines are commands, and two of them on one line would read as one. */
    private static final Pattern BETWEEN_COMMANDS = Pattern.compile("(?m)^([ \\t]++\\S.*+)(?=\\n[ \\t]++\\S)");

    public Result(
            String threadId,
            String messageId,
            String subject,
            String title,
            String url,
            String snippet,
            List<Span> highlights,
            Status status,
            ThreadKind kind,
            String author,
            @Nullable Instant date,
            int mails,
            List<String> lists,
            List<ThreadCard.Tag> system,
            @Nullable Answer answer,
            @Nullable Match match,
            @Nullable Comparison why) {
        this(
                threadId,
                messageId,
                subject,
                title,
                url,
                snippet,
                highlights,
                status,
                kind,
                author,
                date,
                mails,
                lists,
                system,
                answer,
                match,
                why,
                null,
                null,
                date,
                List.of(),
                List.of());
    }

    /** The mail to link, with a line of what it says; {@code patch} is its title where it is one. */
    public record Answer(
            String messageId,
            String url,
            String author,
            String text,
            @Nullable String patch) {
        public Answer(String messageId, String url, String author, String text) {
            this(messageId, url, author, text, null);
        }
    }

    public enum Match {
        SAME,
        SIMILAR;

        @JsonValue
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /**
     * The user's error line beside the archived one, with the spans in which each differs.
     *
     * @param url leads to the archived line
     */
    public record Comparison(
            String errorId,
            String yours,
            List<Span> yourDifferences,
            String archived,
            List<Span> archivedDifferences,
            String url) {}

    public static Result of(ThreadCard card, Snippet snippet, Permalinks links) {
        ThreadCard.Answer answer = card.answer();
        return new Result(
                card.id(),
                snippet.mailKey(),
                Addresses.obscure(card.subject()),
                Snippet.oneLine(card.title(), LONGEST_LINE),
                links.mail(snippet.mailKey()),
                snippet.text(),
                snippet.highlights(),
                card.status(),
                card.kind(),
                Addresses.obscure(card.author()),
                card.date(),
                card.mails(),
                card.lists(),
                card.system(),
                answer == null
                        ? null
                        : new Answer(
                                answer.key(),
                                links.mail(answer.key()),
                                Addresses.obscure(answer.author()),
                                Snippet.oneLine(
                                        BETWEEN_COMMANDS.matcher(answer.text()).replaceAll("$1 ↵"), LONGEST_ANSWER),
                                answer.patch() == null ? null : Snippet.oneLine(answer.patch(), LONGEST_LINE)),
                null,
                null,
                null,
                card.basis(),
                card.updated(),
                card.notes(),
                List.of());
    }

    public interface Maker {
        Result of(ThreadCard card) throws IOException;
    }

    /** In the order of the hits. A thread that a writer has just merged into another is left out. */
    public static List<Result> ofEach(List<Hits.Hit> hits, Findings findings, Maker maker) throws IOException {
        List<Result> results = new ArrayList<>();
        for (Hits.Hit hit : hits) {
            Optional<ThreadCard> card = findings.card(hit.threadId());
            if (card.isPresent()) {
                results.add(maker.of(card.get()));
            }
        }
        return results;
    }

    /** For lists that show no snippet. */
    public static Result of(ThreadCard card, String mailKey, Permalinks links) {
        return of(card, new Snippet(mailKey, "", List.of()), links);
    }

    public Result matched(Match match, @Nullable Comparison why) {
        return forPaste(match, why, compared);
    }

    public Result beside(SystemComparison compared) {
        return forPaste(match, why, compared);
    }

    private Result forPaste(@Nullable Match match, @Nullable Comparison why, @Nullable SystemComparison compared) {
        return new Result(
                threadId,
                messageId,
                subject,
                title,
                url,
                snippet,
                highlights,
                status,
                kind,
                author,
                date,
                mails,
                lists,
                system,
                answer,
                match,
                why,
                compared,
                basis,
                updated,
                notes,
                reposts);
    }

    /** As it stands for one patch of its thread, and for that patch's other postings. */
    Result forPatch(String patchTitle, @Nullable Answer itsAnswer, List<Result> others) {
        return new Result(
                threadId,
                messageId,
                subject,
                Snippet.oneLine(patchTitle, LONGEST_LINE),
                url,
                snippet,
                highlights,
                status,
                kind,
                author,
                date,
                mails,
                lists,
                system,
                itsAnswer,
                match,
                why,
                compared,
                basis,
                updated,
                notes,
                others);
    }
}
