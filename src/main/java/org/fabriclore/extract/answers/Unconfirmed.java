package org.fabriclore.extract.answers;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fabriclore.text.Zone;

/**
 * The search for the best answer in a thread where the asker confirms none. What the asker did next says much of it.
 *
 * @param said the sentences of each post
 */
record Unconfirmed(List<Post> posts, List<List<Statement>> said) {

    // What speaks for a reply or against it, beside the worth of its words.
    private static final float TO_THE_ASKER = 2;
    private static final float THANKED = 2;

    private static final float ANSWERED_WITH_OUTPUT = -5;
    private static final float A_POST_LATER = -0.3f;

    /** Empty where nobody has answered since the post in which the asker last says that an attempt failed. */
    Optional<Excerpt> answer(int lastSetback) {
        Set<String> asked = Terms.ofQuestion(posts.get(0), said.get(0));
        Excerpt best = null;
        float bestScore = 0;
        int first = Math.max(1, lastSetback);
        for (int post = first; post < Math.min(posts.size(), first + Conversation.REACH); post++) {
            boolean own = byAsker(post);
            if (own ? !tellsCause(post) : sharesProblem(post)) {
                continue;
            }
            Suggestion advice =
                    Suggestion.in(post, posts.get(post).body(), said.get(post), new Worth(own, asked, Set.of()));
            float score = advice.worth() + advice.strength() + reception(post) + (post - first) * A_POST_LATER;
            if ((advice.given() || (advice.tells() && answersQuestion(post)))
                    && advice.excerpt().end() > 0
                    && (best == null || score > bestScore)) {
                best = advice.excerpt();
                bestScore = score;
            }
        }
        return Optional.ofNullable(best);
    }

    private boolean tellsCause(int post) {
        return said.get(post).stream()
                .anyMatch(sentence ->
                        Claims.states(sentence, PhraseGroup.ACCOUNT) || Claims.states(sentence, PhraseGroup.CAUSE));
    }

    /** Somebody with the same trouble tells what they did to get it, which is no advice unless they got rid of it. */
    private boolean sharesProblem(int post) {
        List<Statement> sentences = said.get(post);
        return sentences.stream()
                        .anyMatch(sentence -> sentence.leading() && Claims.states(sentence, PhraseGroup.SAME_HERE))
                && !Listings.hasDiff(posts.get(post).body())
                && List.of(
                                PhraseGroup.FIXED,
                                PhraseGroup.FOUND,
                                PhraseGroup.RELEASED,
                                PhraseGroup.CHANGE,
                                PhraseGroup.REMEDY)
                        .stream()
                        .noneMatch(news -> Statement.any(sentences, news));
    }

    /** "It is only supported for UD" has no word of advice. Said in reply to a question, it is the answer. */
    private boolean answersQuestion(int post) {
        int parent = Math.max(0, posts.get(post).parent());
        boolean asks = said.get(parent).stream().anyMatch(Statement::question)
                || posts.get(parent).subject().endsWith("?");
        return byAsker(parent) && (asks || (parent == 0 && !hasOutput(0))) && !answeredWithOutput(post);
    }

    private float reception(int post) {
        float score = byAsker(Math.max(0, posts.get(post).parent())) ? TO_THE_ASKER : 0;
        if (answeredWithOutput(post)) {
            return score + ANSWERED_WITH_OUTPUT;
        }
        return score
                + (askersReply(post)
                                .filter(reply -> Statement.any(said.get(reply), PhraseGroup.THANKS))
                                .isPresent()
                        ? THANKED
                        : 0);
    }

    /** Then the reply was a step in finding the cause, and the problem is still there. */
    private boolean answeredWithOutput(int post) {
        return askersReply(post).filter(this::hasOutput).isPresent();
    }

    private boolean hasOutput(int post) {
        return posts.get(post).body().blocks().stream()
                .anyMatch(block -> block.zone() == Zone.LOG && block.end() - block.start() > 2 * Excerpts.FRAGMENT);
    }

    private Optional<Integer> askersReply(int post) {
        for (int later = post + 1; later < Math.min(posts.size(), post + Conversation.REACH); later++) {
            if (posts.get(later).parent() == post && byAsker(later)) {
                return Optional.of(later);
            }
        }
        return Optional.empty();
    }

    private boolean byAsker(int post) {
        return post == 0 || People.same(posts.get(post).author(), posts.get(0).author());
    }
}
