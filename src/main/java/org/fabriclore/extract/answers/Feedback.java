package org.fabriclore.extract.answers;

import static org.fabriclore.extract.answers.Claims.affirms;
import static org.fabriclore.extract.answers.Claims.states;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * What a later mail of the asker says about the problem.
 *
 * @param confirmation the sentence with the good news; null where there is none
 */
record Feedback(News news, @Nullable Statement confirmation) {

    enum News {
        /** The problem is gone. */
        FIXED,
        /** Something works, and the rest of the mail suggests that it is what was broken. */
        WORKS,
        NONE,
        /** Something fails. */
        COMPLAINT,
        /** An attempt failed. */
        SETBACK,
        /** The problem is still there, or is back. */
        RELAPSE
    }

    static final Feedback NONE = new Feedback(News.NONE, null);

    /** A failure this soon after good news is about the same problem. Further on it is a new question. */
    private static final int SAME_BREATH = 2;
    /** People open with their news, and qualify it within so many sentences. */
    private static final int NEARBY = 6;
    /** A reply of so few sentences is about nothing but the advice above it. */
    private static final int BRIEF = 4;

    private static final Pattern TESTED_BY = Pattern.compile("(?im)^(?:reported-and-)?tested-by: .*");

    /** @param advised whether the mail can be a reply to advice */
    static Feedback of(Body body, List<Statement> sentences, boolean advised) {
        Statement firm = firmNews(sentences, advised);
        if (firm != null) {
            return new Feedback(News.FIXED, firm);
        }
        Statement tag = advised ? testedBy(body) : null;
        if (tag != null) {
            return new Feedback(
                    News.FIXED,
                    sentences.stream()
                            .filter(sentence -> affirms(sentence, PhraseGroup.WORKS))
                            .findFirst()
                            .orElse(tag));
        }
        for (int i = 0; i < sentences.size(); i++) {
            if (affirms(sentences.get(i), PhraseGroup.WORKS)
                    && unqualified(sentences, i)
                    && isNews(sentences, i, advised)) {
                return new Feedback(News.WORKS, sentences.get(i));
            }
        }
        return new Feedback(badNews(sentences), null);
    }

    /** The first sentence that says so, unless it is a bare "Solved!" and a later one says by what. */
    private static @Nullable Statement firmNews(List<Statement> sentences, boolean advised) {
        Statement bare = null;
        for (int i = 0; i < sentences.size(); i++) {
            Statement sentence = sentences.get(i);
            if ((affirms(sentence, PhraseGroup.FIXED)
                            || (advised && sentence.leading() && affirms(sentence, PhraseGroup.APPROVES)))
                    && stands(sentences, i)) {
                if (sentence.has(PhraseGroup.CHANGE)
                        || (bare == null
                                && (sentence.has(PhraseGroup.REFERENCE)
                                        || sentence.words().length() >= Excerpts.FRAGMENT))) {
                    return sentence;
                }
                bare = bare == null ? sentence : bare;
            }
        }
        return bare;
    }

    private static News badNews(List<Statement> sentences) {
        if (anyStates(sentences, PhraseGroup.RELAPSE)) {
            return News.RELAPSE;
        }
        if (anyStates(sentences, PhraseGroup.SETBACK)) {
            return News.SETBACK;
        }
        return anyStates(sentences, PhraseGroup.FAILS) ? News.COMPLAINT : News.NONE;
    }

    /** On kernel lists a reporter confirms somebody's patch with a trailer, often with no other word. */
    private static @Nullable Statement testedBy(Body body) {
        for (Block block : body.blocks()) {
            if (block.zone() == Zone.PATCH) {
                Matcher tag = TESTED_BY.matcher(body.text()).region(block.start(), block.end());
                if (tag.find()) {
                    return Listings.hasDiff(body)
                            ? null
                            : new Statement(tag.start(), tag.end(), " the patch works ", false, true);
                }
            }
        }
        return null;
    }

    /** Whether the sentences after the good news leave it standing. */
    private static boolean stands(List<Statement> sentences, int news) {
        return after(sentences, news, SAME_BREATH).stream()
                .noneMatch(next -> states(next, PhraseGroup.SETBACK) || Claims.takesBack(next.words()));
    }

    /** Faint good news has to be free of every "but". */
    private static boolean unqualified(List<Statement> sentences, int news) {
        String rest = PhraseGroup.WORKS.matcher(sentences.get(news).words()).replaceAll("");
        List<Statement> nearby = after(sentences, news, NEARBY);
        return !PhraseGroup.CONTRAST.in(rest)
                && !PhraseGroup.FAILS.in(rest)
                && !Statement.any(nearby, PhraseGroup.FAILS)
                && !Statement.any(nearby, PhraseGroup.POSTPONED)
                && !Statement.any(after(sentences, news, sentences.size()), PhraseGroup.RELAPSE)
                && stands(sentences, news);
    }

    /** Whether what works is the result of a fix, rather than one more fact about the failing system. */
    private static boolean isNews(List<Statement> sentences, int news, boolean advised) {
        List<Statement> context =
                sentences.subList(Math.max(0, news - NEARBY), Math.min(sentences.size(), news + NEARBY));
        if (Statement.any(context, PhraseGroup.FOUND)
                || Statement.any(sentences, PhraseGroup.ACCOUNT)
                || (advised && Statement.any(context, PhraseGroup.CREDIT))) {
            return true;
        }
        List<Statement> before = sentences.subList(0, news);
        if (!advised || badNews(before) != News.NONE || Statement.any(before, PhraseGroup.ELSEWHERE)) {
            return false;
        }
        boolean content = sentences.stream().noneMatch(Statement::question);
        return sentences.get(news).has(PhraseGroup.CHANGE)
                || (content
                        && news < NEARBY
                        && (sentences.size() <= BRIEF || Statement.any(sentences, PhraseGroup.THANKS)));
    }

    private static List<Statement> after(List<Statement> sentences, int index, int count) {
        return sentences.subList(index + 1, Math.min(sentences.size(), index + 1 + count));
    }

    private static boolean anyStates(List<Statement> sentences, PhraseGroup cue) {
        return sentences.stream().anyMatch(sentence -> states(sentence, cue));
    }
}
