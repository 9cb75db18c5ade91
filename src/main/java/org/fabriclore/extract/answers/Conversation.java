package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.extract.answers.Feedback.News;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** Follows one thread from its question to the asker's last word. */
final class Conversation {

    /** How many replies back the fix is looked for. It keeps the cost of a long thread linear. */
    private static final int REACH = 20;
    /** A sentence of this length that comes a second time is a quote, though nothing marks it as one. */
    private static final int DISTINCTIVE = 40;
    /** With this much prose, a confirmation tells its own story. */
    private static final int ACCOUNT = 700;

    private final List<Post> posts;
    private final List<List<Sentence>> said = new ArrayList<>();
    /** The posts of everybody but the asker. */
    private final List<Integer> replies = new ArrayList<>();

    private Feedback outcome = Feedback.NONE;
    private int confirmedIn;
    private int lastSetback;

    Conversation(List<Post> posts) {
        this.posts = posts;
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < posts.size(); i++) {
            List<Sentence> sentences = Sentence.in(posts.get(i).body());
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

    /** The first confirmation is the one about the first question. A faint one yields to any later news. */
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
        Sentence confirmation = outcome.confirmation();
        if (confirmation != null) {
            return new Verdict(
                    ThreadKind.PROBLEM, Status.SOLVED, fix(confirmation).excerpt(), confirmation.in(confirmedIn));
        }
        Advice best = null;
        for (int reply : replies.stream()
                .filter(reply -> reply > lastSetback)
                .limit(REACH)
                .toList()) {
            Advice advice = advice(reply);
            if (advice.given() && (best == null || advice.strength() > best.strength())) {
                best = advice;
            }
        }
        return best == null
                ? new Verdict(ThreadKind.PROBLEM, Status.OPEN, null, null)
                : new Verdict(ThreadKind.PROBLEM, Status.SUGGESTED, best.excerpt(), null);
    }

    /** The reply that the asker confirms, or the asker's own account where they found the fix themselves. */
    private Advice fix(Sentence confirming) {
        List<Sentence> sentences = said.get(confirmedIn);
        Advice reply = confirmedReply(confirming);
        if (reply == null) {
            return ownAccount();
        }
        boolean found = Sentence.any(sentences, Cue.FOUND);
        int length = sentences.stream()
                .mapToInt(sentence -> sentence.words().length())
                .sum();
        if (confirming.has(Cue.CREDIT)
                || (Sentence.any(sentences, Cue.CREDIT) && length < ACCOUNT)
                || (confirming.has(Cue.REFERENCE) && !found && confirming.leading())) {
            return reply;
        }

        boolean unaided = !reply.given() && Sentence.any(sentences, Cue.CHANGE);
        return found || unaided || length >= ACCOUNT ? ownAccount() : reply;
    }

    /** An asker who only says that they found it may tell how in a later mail. */
    private Advice ownAccount() {
        Advice account = advice(confirmedIn);
        for (int post = confirmedIn + 1; post < Math.min(posts.size(), confirmedIn + REACH); post++) {
            if (byAsker(post) && Sentence.any(said.get(post), Cue.ACCOUNT)) {
                return advice(post);
            }
        }
        return account;
    }

    private @Nullable Advice confirmedReply(Sentence confirming) {
        String words = said.get(confirmedIn).stream().map(Sentence::words).collect(Collectors.joining());
        Set<String> echoed = terms(confirmedIn);
        echoed.removeAll(terms(0));
        boolean aboutPatch = words.contains(" patch ")
                || confirming.words().contains(" patch ")
                || confirming.words().contains(" change ");
        List<Integer> earlier =
                replies.stream().filter(reply -> reply < confirmedIn).toList();
        Advice best = null;
        int bestScore = 0;
        for (int reply : earlier.subList(Math.max(0, earlier.size() - REACH), earlier.size())) {
            Advice advice = Advice.in(reply, posts.get(reply).body(), said.get(reply), false, echoed);
            Set<String> shared = terms(reply);
            shared.retainAll(echoed);
            int score = Math.min(advice.strength(), 4)
                    + (posts.get(confirmedIn).parent() == reply ? 4 : 0)
                    + (People.named(posts.get(reply).author(), words) ? 2 : 0)
                    + (reply > lastSetback ? 2 : 0)
                    + (aboutPatch && Kinds.hasDiff(posts.get(reply).body()) ? 5 : 0)
                    + Math.min(shared.size(), 4);
            if (score >= bestScore && advice.excerpt().end() > 0) {
                best = advice;
                bestScore = score;
            }
        }
        return best;
    }

    private Set<String> terms(int post) {
        return said.get(post).stream().flatMap(Sentence::terms).collect(Collectors.toCollection(HashSet::new));
    }

    private Advice advice(int post) {
        return Advice.in(post, posts.get(post).body(), said.get(post), byAsker(post), Set.of());
    }
}
