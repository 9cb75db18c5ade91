package org.fabriclore.extract.answers;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.mail.Author;

/** Judges threads from their wording, in time linear in their length. Pure and thread-safe. */
public final class Answers {

    private static final Pattern SOLVED_MARK =
            Pattern.compile("(?i)[\\[(](?:re)?solved!?[\\])]|\\b(?:re)?solved ?:|[-:] (?:re)?solved!?$");

    private Answers() {}

    /** Judges a thread whose posts are in date order, the opener first. Patches and announcements stay open. */
    public static Verdict judge(List<Post> posts) {
        ThreadKind kind = Kinds.of(posts);
        if (kind == ThreadKind.PATCH || kind == ThreadKind.ANNOUNCEMENT) {
            return new Verdict(kind, Status.OPEN, null, null);
        }
        Verdict verdict = new Conversation(posts).verdict();
        if (verdict.status() == Status.SOLVED && kind == ThreadKind.PROBLEM) {
            return verdict;
        }
        for (int i = 0; i < posts.size(); i++) {
            Post post = posts.get(i);
            if (SOLVED_MARK.matcher(post.subject()).find()) {
                Excerpt account = gist(i, post);
                if (account.end() > 0
                        && (i == 0 || samePerson(post.author(), posts.get(0).author()))) {
                    return new Verdict(ThreadKind.PROBLEM, Status.SOLVED, account, null);
                }
                break; // Later mails only repeat the subject.
            }
        }
        // What people propose in a debate is not a fix that waits for a test.
        return kind == ThreadKind.DISCUSSION ? new Verdict(kind, Status.OPEN, null, null) : verdict;
    }

    /** The stretch that best carries a mail's advice. It is empty only where the mail has no text of its own. */
    public static Excerpt gist(int index, Post post) {
        return Advice.in(index, post.body(), Sentence.in(post.body()), true, Set.of())
                .excerpt();
    }

    /** Whether two mails of one thread are by one person. Unknown authors are never the same. */
    public static boolean samePerson(Author one, Author other) {
        return People.same(one, other);
    }
}
