package org.fabriclore.extract.answers;

import static org.fabriclore.extract.answers.Conversation.REACH;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The asker's word that the problem is gone, and the search for the mail that says how.
 *
 * @param said the sentences of each post
 * @param post index of the post that confirms
 */
record Confirmation(List<Post> posts, List<List<Sentence>> said, int post, Sentence sentence) {

    /** With this much prose, a confirmation tells its own story. */
    private static final int ACCOUNT = 700;

    // What speaks for a reply, beside the strength of its advice.
    private static final int MAX_STRENGTH = 4;
    private static final int REPLIED_TO = 4;
    private static final int NAMED = 2;
    private static final int NOT_TURNED_DOWN = 2;
    private static final int HOLDS_PATCH = 6;
    private static final int NAMES_PATCH = 3;
    private static final int MAX_ECHO = 5;

    /**
     * The reply that the asker confirms, or the asker's own account where they found the fix themselves.
     *
     * @param replies the posts of everybody but the asker
     * @param lastSetback the last post in which the asker says that an attempt failed
     */
    Advice fix(List<Integer> replies, int lastSetback) {
        Advice reply = likeliest(replies.stream().filter(other -> other < post).toList(), lastSetback);
        return reply == null || foundAlone(reply) ? ownAccount() : reply;
    }

    private boolean foundAlone(Advice reply) {
        if (sentence.has(Cue.CREDIT)) {
            return false;
        }
        if (tellsAnotherFix(reply.excerpt().post())) {
            return true;
        }
        List<Sentence> sentences = said.get(post);
        boolean found = Sentence.any(sentences, Cue.FOUND);
        boolean lengthy = words().length() >= ACCOUNT;
        if ((Sentence.any(sentences, Cue.CREDIT) && !lengthy)
                || (sentence.has(Cue.REFERENCE) && !found && sentence.leading())) {
            return false;
        }
        return found || lengthy || (!reply.given() && Sentence.any(sentences, Cue.CHANGE));
    }

    /** Whether the sentence says what was done, in words that the reply does not have. */
    private boolean tellsAnotherFix(int reply) {
        if (!sentence.has(Cue.CHANGE)
                || aboutPatch()
                || People.named(posts.get(reply).author(), sentence.words())) {
            return false;
        }
        Set<String> offered = terms(reply);
        Matcher news = Cue.FIXED.matcher(sentence.words());
        if (sentence.has(Cue.DEED) && news.find()) {
            return isMostlyNew(sentence.words().substring(0, news.start() + 1), offered);
        }
        return isMostlyNew(sentence.words(), offered) && Terms.shared(newTerms(), offered) < MAX_ECHO;
    }

    private static boolean isMostlyNew(String words, Set<String> offered) {
        Set<String> told = Terms.of(words);
        return told.size() >= 2 && Terms.shared(told, offered) * 3 < told.size();
    }

    /** An asker who only says that they found it may tell how in a later mail. */
    private Advice ownAccount() {
        for (int later = post + 1; later < Math.min(posts.size(), post + REACH); later++) {
            if (People.same(posts.get(later).author(), posts.get(post).author())
                    && Sentence.any(said.get(later), Cue.ACCOUNT)) {
                return Advice.in(later, posts.get(later).body(), said.get(later), true, Set.of());
            }
        }
        return Advice.in(post, posts.get(post).body(), said.get(post), true, Terms.of(sentence.words()));
    }

    private @Nullable Advice likeliest(List<Integer> earlier, int lastSetback) {
        String words = words();
        boolean aboutPatch = aboutPatch() || words.contains(" patch ");
        Set<String> echoed = newTerms();
        Advice best = null;
        int bestScore = 0;
        for (int reply : earlier.subList(Math.max(0, earlier.size() - REACH), earlier.size())) {
            Post candidate = posts.get(reply);
            Advice advice = Advice.in(reply, candidate.body(), said.get(reply), false, echoed);
            int score = Math.min(advice.strength(), MAX_STRENGTH)
                    + (posts.get(post).parent() == reply ? REPLIED_TO : 0)
                    + (People.named(candidate.author(), words) ? NAMED : 0)
                    + (reply > lastSetback ? NOT_TURNED_DOWN : 0)
                    + (aboutPatch ? patchIn(reply) : 0)
                    + Math.min(Terms.shared(terms(reply), echoed), MAX_ECHO);
            if (score >= bestScore && advice.excerpt().end() > 0) {
                best = advice;
                bestScore = score;
            }
        }
        return best;
    }

    private int patchIn(int reply) {
        if (Listings.hasDiff(posts.get(reply).body())) {
            return HOLDS_PATCH;
        }
        return Sentence.any(said.get(reply), Cue.OFFER) || Sentence.any(said.get(reply), Cue.RELEASED)
                ? NAMES_PATCH
                : 0;
    }

    private boolean aboutPatch() {
        return sentence.has(Cue.PATCH);
    }

    private String words() {
        return said.get(post).stream().map(Sentence::words).collect(Collectors.joining());
    }

    /** Those that the asker did not have in the question. */
    private Set<String> newTerms() {
        Set<String> terms = terms(post);
        terms.removeAll(terms(0));
        return terms;
    }

    private Set<String> terms(int index) {
        return Terms.of(posts.get(index).body(), said.get(index));
    }
}
