package org.fabriclore.extract.answers;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.mail.Author;
import org.jspecify.annotations.Nullable;

/** Judges threads from their wording, in time linear in their length. Pure and thread-safe. */
public final class Answers {

    private static final Pattern SOLVED_MARK =
            Pattern.compile("(?i)[\\[(](?:re)?solved!?[\\])]|(?:^|[\\]:] ?)(?:re)?solved ?:|[-:] (?:re)?solved!?$");

    private Answers() {}

    /** Judges a thread whose posts are in date order, the opener first. Patches and announcements stay open. */
    public static Verdict judge(List<Post> posts) {
        ThreadKind kind = Kinds.of(posts);
        if (kind == ThreadKind.PATCH || kind == ThreadKind.ANNOUNCEMENT) {
            return new Verdict(kind, Status.OPEN, null, null);
        }
        // What people propose in a debate is not a fix that waits for a test.
        Verdict verdict = kind == ThreadKind.DISCUSSION
                ? new Verdict(kind, Status.OPEN, null, null)
                : new Conversation(posts).verdict();
        Excerpt marked = verdict.status() == Status.SOLVED ? null : markedSolved(posts);
        return marked == null ? verdict : new Verdict(ThreadKind.PROBLEM, Status.SOLVED, marked, null);
    }

    /** The account in the mail where the asker puts "[solved]" in the subject. Later mails only repeat the mark. */
    private static @Nullable Excerpt markedSolved(List<Post> posts) {
        for (int i = 0; i < posts.size(); i++) {
            Post post = posts.get(i);
            if (SOLVED_MARK.matcher(post.subject()).find()) {
                Excerpt account = gist(i, post);
                boolean byAsker =
                        i == 0 || samePerson(post.author(), posts.get(0).author());
                return byAsker && account.end() > 0 ? account : null;
            }
        }
        return null;
    }

    /** The stretch that best carries a mail's advice. It is empty only where the mail has no text of its own. */
    public static Excerpt gist(int index, Post post) {
        List<Statement> sentences = Statement.in(post.body());
        Excerpt best = Suggestion.in(index, post.body(), sentences, new Worth(true, Set.of(), Set.of()))
                .excerpt();
        return best.end() > 0
                ? best
                : sentences.stream()
                        .max(Comparator.comparingInt(sentence -> sentence.end() - sentence.start()))
                        .map(longest -> longest.in(index))
                        .orElse(best);
    }

    /** Whether two mails of one thread are by one person. Unknown authors are never the same. */
    public static boolean samePerson(Author one, Author other) {
        return People.same(one, other);
    }
}
