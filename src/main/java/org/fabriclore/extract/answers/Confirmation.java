package org.fabriclore.extract.answers;

import static org.fabriclore.extract.answers.Conversation.REACH;

import java.util.List;
import java.util.Optional;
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
record Confirmation(List<Post> posts, List<List<Statement>> said, int post, Statement sentence) {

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
    private static final int IDLE = -4;

    /**
     * The reply that the asker confirms, or the asker's own account where they found the fix themselves.
     * Empty where a robot confirms a test that nobody has explained.
     *
     * @param replies the posts of everybody but the asker
     * @param lastSetback the last post in which the asker says that an attempt failed
     */
    Optional<Excerpt> fix(List<Integer> replies, int lastSetback) {
        Suggestion reply =
                likeliest(replies.stream().filter(other -> other < post).toList(), lastSetback);
        boolean own = (reply == null || foundAlone(reply) || (isIdle(reply) && !isIdle(ownAccount())))
                && !People.isRobot(posts.get(post).author());
        return Optional.ofNullable(own ? ownAccount() : reply)
                .map(Suggestion::excerpt)
                .map(fix -> fix.end() > 0 ? fix : sentence.in(post));
    }

    private boolean foundAlone(Suggestion reply) {
        if (sentence.has(PhraseGroup.CREDIT)) {
            return false;
        }
        if (tellsAnotherFix(reply.excerpt().post())) {
            return true;
        }
        List<Statement> sentences = said.get(post);
        boolean found = Statement.any(sentences, PhraseGroup.FOUND);
        boolean lengthy = words().length() >= ACCOUNT;
        if ((Statement.any(sentences, PhraseGroup.CREDIT) && !lengthy)
                || (sentence.has(PhraseGroup.REFERENCE) && !found && sentence.leading())) {
            return false;
        }
        return found || lengthy || (!reply.given() && Statement.any(sentences, PhraseGroup.CHANGE));
    }

    /** Whether the sentence says what was done, in words that the reply does not have. */
    private boolean tellsAnotherFix(int reply) {
        if (!sentence.has(PhraseGroup.CHANGE)
                || aboutPatch()
                || People.named(posts.get(reply).author(), sentence.words())) {
            return false;
        }
        Set<String> offered = terms(reply);
        Matcher news = PhraseGroup.FIXED.matcher(sentence.words());
        if (sentence.has(PhraseGroup.DEED) && news.find()) {
            return isMostlyNew(sentence.words().substring(0, news.start() + 1), offered);
        }
        return isMostlyNew(sentence.words(), offered) && Terms.shared(newTerms(), offered) < MAX_ECHO;
    }

    private static boolean isMostlyNew(String words, Set<String> offered) {
        Set<String> told = Terms.of(words);
        return told.size() >= 2 && Terms.shared(told, offered) * 3 < told.size();
    }

    /** An asker who only says that they found it may tell how in a later mail, or find a better way. */
    private Suggestion ownAccount() {
        int account = post;
        for (int later = post + 1; later < Math.min(posts.size(), post + REACH); later++) {
            List<Statement> sentences = said.get(later);
            if (People.same(posts.get(later).author(), posts.get(post).author())) {
                if (Statement.any(sentences, PhraseGroup.ACCOUNT)
                        || sentences.stream().anyMatch(news -> Claims.affirms(news, PhraseGroup.FIXED))) {
                    account = later;
                } else if (sentences.stream().anyMatch(Statement::question)) {
                    break;
                }
            }
        }
        return Suggestion.in(
                account,
                posts.get(account).body(),
                said.get(account),
                new Worth(true, Set.of(), Terms.of(sentence.words())));
    }

    private @Nullable Suggestion likeliest(List<Integer> earlier, int lastSetback) {
        String words = words();
        boolean aboutPatch = aboutPatch() || words.contains(" patch ");
        Set<String> echoed = newTerms();
        Suggestion best = null;
        int bestScore = 0;
        for (int reply : earlier.subList(Math.max(0, earlier.size() - REACH), earlier.size())) {
            Post candidate = posts.get(reply);
            Suggestion advice =
                    Suggestion.in(reply, candidate.body(), said.get(reply), new Worth(false, Set.of(), echoed));
            int score = Math.min(advice.strength(), MAX_STRENGTH)
                    + (posts.get(post).parent() == reply ? REPLIED_TO : 0)
                    + (People.named(candidate.author(), words) ? NAMED : 0)
                    + (reply > lastSetback ? NOT_TURNED_DOWN : 0)
                    + (aboutPatch ? patchIn(reply) : 0)
                    + (isIdle(advice) ? IDLE : 0)
                    + Math.min(Terms.shared(terms(reply), echoed), MAX_ECHO);
            if (score >= bestScore && advice.excerpt().end() > 0) {
                best = advice;
                bestScore = score;
            }
        }
        return best;
    }

    /** As "Agreed, I like that." is: short, and no advice. */
    private static boolean isIdle(Suggestion mail) {
        return !mail.given() && mail.excerpt().end() - mail.excerpt().start() < Excerpts.FRAGMENT;
    }

    private int patchIn(int reply) {
        if (Listings.hasDiff(posts.get(reply).body())) {
            return HOLDS_PATCH;
        }
        return Statement.any(said.get(reply), PhraseGroup.OFFER) || Statement.any(said.get(reply), PhraseGroup.RELEASED)
                ? NAMES_PATCH
                : 0;
    }

    private boolean aboutPatch() {
        return sentence.has(PhraseGroup.PATCH);
    }

    private String words() {
        return said.get(post).stream().map(Statement::words).collect(Collectors.joining());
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
