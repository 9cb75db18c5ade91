package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.extract.answers.Feedback.News;
import org.fabriclore.text.Zone;

/** Follows one thread from its question to the asker's last word. */
final class Conversation {

    /** How many replies are weighed as the answer. It keeps the cost of a long thread linear. */
    static final int REACH = 20;
    /** A sentence of this length that comes a second time is a quote, though nothing marks it as one. */
    private static final int DISTINCTIVE = 40;

    private final List<Post> posts;
    private final List<List<Statement>> said = new ArrayList<>();
    /** The posts of everybody but the asker. */
    private final List<Integer> replies = new ArrayList<>();

    private Feedback outcome = Feedback.NONE;
    private int confirmedIn;
    private int lastSetback;

    Conversation(List<Post> posts) {
        this.posts = posts;
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < posts.size(); i++) {
            List<Statement> sentences = Statement.in(posts.get(i).body());
            sentences.removeIf(sentence -> sentence.words().length() >= DISTINCTIVE && !seen.add(sentence.words()));
            said.add(sentences);
            if (i > 0 && byAsker(i)) {
                // A commit message tells what a patch is meant to fix, and reports no test.
                if (!Kinds.isSubmission(posts.get(i))) {
                    hear(i, Feedback.of(posts.get(i).body(), sentences, !replies.isEmpty() || answersPrivateMail(i)));
                }
            } else if (i > 0) {
                replies.add(i);
            }
        }
    }

    private boolean byAsker(int post) {
        return People.same(posts.get(post).author(), posts.get(0).author());
    }

    /** Advice often comes off the list, and shows only as a quote in a mail whose parent is missing. */
    private boolean answersPrivateMail(int post) {
        return posts.get(post).parent() < 0
                && posts.get(post).body().blocks().stream().anyMatch(block -> block.zone() == Zone.QUOTE);
    }

    /** The first confirmation is the one about the first question. A later complaint or firm fix overrides a weak one. */
    private void hear(int post, Feedback feedback) {
        News news = feedback.news();
        if (news == News.SETBACK || news == News.RELAPSE) {
            lastSetback = post;
        }
        boolean overrules = switch (outcome.news()) {
            case FIXED -> news == News.RELAPSE;
            case WORKS -> news != News.NONE && news != News.WORKS;
            default -> true;
        };
        if (overrules) {
            outcome = feedback;
            confirmedIn = post;
        }
    }

    Verdict verdict() {
        Statement confirmation = outcome.confirmation();
        Optional<Excerpt> fix = confirmation == null
                ? Optional.empty()
                : new Confirmation(posts, said, confirmedIn, confirmation).fix(replies, lastSetback);
        if (confirmation != null && fix.isPresent()) {
            return new Verdict(ThreadKind.PROBLEM, Status.SOLVED, fix.get(), confirmation.in(confirmedIn));
        }
        return new Unconfirmed(posts, said)
                .answer(lastSetback)
                .map(answer -> new Verdict(ThreadKind.PROBLEM, Status.SUGGESTED, answer, null))
                .orElse(new Verdict(ThreadKind.PROBLEM, Status.OPEN, null, null));
    }
}
