package org.fabriclore.extract.answers;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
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

    private @Nullable Sentence confirmation;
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
                hear(i, Feedback.of(sentences));
            } else if (i > 0) {
                replies.add(i);
            }
        }
    }

    private boolean byAsker(int post) {
        return People.same(posts.get(post).author(), posts.get(0).author());
    }

    private void hear(int post, Feedback feedback) {
        if (feedback.relapse()) {
            confirmation = null;
        }
        if (feedback.setback()) {
            lastSetback = post;
        }
        // The first confirmation is the one about the first question.
        if (confirmation == null && feedback.confirmation() != null) {
            confirmation = feedback.confirmation();
            confirmedIn = post;
        }
    }

    Verdict verdict(ThreadKind kind) {
        if (confirmation != null) {
            return new Verdict(kind, Status.SOLVED, fix(confirmation).excerpt(), confirmation.in(confirmedIn));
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
                ? new Verdict(kind, Status.OPEN, null, null)
                : new Verdict(kind, Status.SUGGESTED, best.excerpt(), null);
    }

    /** The reply that the asker confirms, or the asker's own account where they found the fix themselves. */
    private Advice fix(Sentence confirming) {
        List<Sentence> sentences = said.get(confirmedIn);
        Advice reply = confirmedReply();
        if (reply == null) {
            return ownAccount();
        }
        int length = sentences.stream()
                .mapToInt(sentence -> sentence.words().length())
                .sum();
        boolean found = Feedback.any(sentences, Cue.FOUND);
        if (Feedback.any(sentences, Cue.CREDIT) && (length < ACCOUNT || confirming.has(Cue.CREDIT))) {
            return reply;
        }
        return found || !reply.given() || (length >= ACCOUNT && sentences.indexOf(confirming) > 2)
                ? ownAccount()
                : reply;
    }

    /** An asker who only says that they found it may tell how in a later mail. */
    private Advice ownAccount() {
        Advice account = advice(confirmedIn);
        for (int post = confirmedIn + 1; post < Math.min(posts.size(), confirmedIn + REACH); post++) {
            if (byAsker(post) && Feedback.any(said.get(post), Cue.ACCOUNT)) {
                return advice(post);
            }
        }
        return account;
    }

    private @Nullable Advice confirmedReply() {
        String words = said.get(confirmedIn).stream().map(Sentence::words).collect(Collectors.joining());
        Set<String> echoed = terms(confirmedIn);
        echoed.removeAll(terms(0));
        List<Integer> earlier =
                replies.stream().filter(reply -> reply < confirmedIn).toList();
        Advice best = null;
        int bestScore = 0;
        for (int reply : earlier.subList(Math.max(0, earlier.size() - REACH), earlier.size())) {
            Advice advice = advice(reply);
            Set<String> shared = terms(reply);
            shared.retainAll(echoed);
            int score = Math.min(advice.strength(), 4)
                    + (posts.get(confirmedIn).parent() == reply ? 4 : 0)
                    + (People.named(posts.get(reply).author(), words) ? 2 : 0)
                    + (reply > lastSetback ? 2 : 0)
                    + Math.min(shared.size(), 4);
            if (score >= bestScore && advice.excerpt().end() > 0) {
                best = advice;
                bestScore = score;
            }
        }
        return best;
    }

    /** The long words of a post, which are mostly the names of settings and programs. */
    private Set<String> terms(int post) {
        Set<String> terms = new HashSet<>();
        for (Sentence sentence : said.get(post)) {
            for (String word : sentence.words().split("[ =]", -1)) {
                if (word.length() >= 7) {
                    terms.add(word);
                }
            }
        }
        return terms;
    }

    private Advice advice(int post) {
        return Advice.in(post, posts.get(post).body(), said.get(post), byAsker(post));
    }
}
