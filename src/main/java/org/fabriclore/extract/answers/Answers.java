package org.fabriclore.extract.answers;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fabriclore.mail.Author;

/** Judges threads from their wording. Pure and thread-safe. */
public final class Answers {

    private static final Pattern PATCH = Pattern.compile("(?i)\\[[^\\[\\]]{0,40}\\b(?:patch|pull)");
    private static final Pattern ANNOUNCEMENT = Pattern.compile("(?i)announc|\\breleased\\b|call for papers");
    private static final Pattern ADVICE =
            Pattern.compile("\\b(?:try|you (?:need|should|can|must|have to)|set|upgrade|fixed in)\\b");
    private static final Pattern SUCCESS = Pattern.compile(
            "\\b(?:(?:that|this|it) (?:fixed|solved|worked|did it|did the trick)|works now|now works|problem solved)\\b");
    private static final Pattern DOUBT = Pattern.compile("\\b(?:not|if|but|still|hope)\\b|n't|\\?$");

    private Answers() {}

    /** Judges a thread whose posts are in date order, the opener first. */
    public static Verdict judge(List<Post> posts) {
        Post opener = posts.get(0);
        if (PATCH.matcher(opener.subject()).find()) {
            return new Verdict(ThreadKind.PATCH, Status.OPEN, null, null);
        }
        if (ANNOUNCEMENT.matcher(opener.subject()).find()) {
            return new Verdict(ThreadKind.ANNOUNCEMENT, Status.OPEN, null, null);
        }
        Excerpt advice = null;
        for (int i = 1; i < posts.size(); i++) {
            Post post = posts.get(i);
            if (!samePerson(post.author(), opener.author())) {
                advice = advice(post).isPresent() ? gist(i, post) : advice;
                continue;
            }
            for (Sentence sentence : Sentence.in(post.body())) {
                if (SUCCESS.matcher(sentence.words()).find()
                        && !DOUBT.matcher(sentence.words()).find()) {
                    Excerpt answer = advice == null ? sentence.in(i) : advice;
                    return new Verdict(ThreadKind.PROBLEM, Status.SOLVED, answer, sentence.in(i));
                }
            }
        }
        return new Verdict(ThreadKind.PROBLEM, advice == null ? Status.OPEN : Status.SUGGESTED, advice, null);
    }

    /** The stretch that best carries a mail's advice. It is empty only where the mail has no text of its own. */
    public static Excerpt gist(int index, Post post) {
        return advice(post)
                .or(() -> Sentence.in(post.body()).stream().findFirst())
                .map(sentence -> sentence.in(index))
                .orElse(new Excerpt(index, 0, 0));
    }

    /** People change address or spelling within a thread, so either the name or the address is enough. */
    public static boolean samePerson(Author one, Author other) {
        return (!one.address().isEmpty() && one.address().equalsIgnoreCase(other.address()))
                || (!one.name().isEmpty() && one.name().equalsIgnoreCase(other.name()));
    }

    private static Optional<Sentence> advice(Post post) {
        return Sentence.in(post.body()).stream()
                .filter(sentence -> ADVICE.matcher(sentence.words()).find())
                .findFirst();
    }
}
