package org.fabriclore.extract.answers;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/**
 * The part of one mail that says what to do.
 *
 * @param strength how clearly it does so: 0 where it only asks, thanks or agrees
 */
record Advice(Excerpt excerpt, int strength) {

    private static final int EXPLAINS = 2;
    private static final int INSTRUCTS = 4;
    /** A sentence this short, such as "Install it:", needs the one before it. */
    private static final int FRAGMENT = 50;

    private static final Pattern LINK = Pattern.compile("https?://\\S++");

    private static final int MAX_PROSE = 320;
    private static final int MAX_LISTING_LINES = 8;
    private static final int MAX_LISTING = 600;

    /** With {@code own}, it looks for an asker's account of their fix as well as for instructions. */
    static Advice in(int index, Body body, List<Sentence> sentences, boolean own) {
        if (sentences.isEmpty()) {
            return withoutProse(index, body);
        }
        int best = 0;
        int bestScore = Integer.MIN_VALUE;
        for (int i = 0; i < sentences.size(); i++) {
            int score = score(body, sentences.get(i), own);
            if (score > bestScore) {
                best = i;
                bestScore = score;
            }
        }
        int strength = Math.max(bestScore, Kinds.hasDiff(body) ? INSTRUCTS : 0);
        return new Advice(around(index, body, sentences, best), strength);
    }

    boolean given() {
        return strength >= EXPLAINS;
    }

    private static Advice withoutProse(int index, Body body) {
        for (Block block : body.blocks()) {
            if (isListing(block)) {
                return new Advice(new Excerpt(index, block.start(), listingEnd(body, block)), EXPLAINS);
            }
        }
        return new Advice(new Excerpt(index, 0, 0), 0);
    }

    private static int score(Body body, Sentence sentence, boolean own) {
        boolean remedy = sentence.has(Cue.REMEDY) || (own && (sentence.has(Cue.FOUND) || sentence.has(Cue.FIXED)));
        if (sentence.words().length() < 12 && !remedy) {
            return -2;
        }
        if (sentence.has(Cue.INQUIRY) || (!remedy && (sentence.question() || sentence.has(Cue.SMALL_TALK)))) {
            return -1;
        }
        int score = remedy ? INSTRUCTS : sentence.has(Cue.HINT) ? EXPLAINS : 0;
        if (own && sentence.has(Cue.CHANGE)) {
            score += EXPLAINS;
        }
        if (body.text().charAt(sentence.end() - 1) == ':' && listingAfter(body, sentence.end()) != null) {
            score += EXPLAINS;
        } else if (remedy && namesSetting(sentence)) {
            score++;
        }
        return sentence.question() || (own && sentence.words().length() < FRAGMENT) ? score - 1 : score;
    }

    private static boolean namesSetting(Sentence sentence) {
        return sentence.words().chars().anyMatch(c -> c == '_' || c == '=' || Character.isDigit(c));
    }

    /** The sentence with as much of its paragraph as reads well, and the commands that they lead to. */
    private static Excerpt around(int index, Body body, List<Sentence> sentences, int best) {
        int start = sentences.get(best).start();
        int end = sentences.get(best).end();
        if (end - start < FRAGMENT && best > 0) {
            Sentence before = sentences.get(best - 1);
            if (adjoin(body, before.end(), start) && end - before.start() <= MAX_PROSE && !before.has(Cue.SMALL_TALK)) {
                start = before.start();
            }
        }
        for (Sentence next : sentences.subList(best + 1, sentences.size())) {
            boolean announced = leadsOn(body.text().substring(start, end)) && isBlank(body, end, next.start());
            if (!(announced || adjoin(body, end, next.start()))
                    || next.end() - start > (announced ? 2 * MAX_PROSE : MAX_PROSE)
                    || next.has(Cue.SMALL_TALK)) {
                break;
            }
            end = next.end();
        }
        Block listing = listingAfter(body, end);
        return new Excerpt(index, start, listing == null ? end : listingEnd(body, listing));
    }

    /** Whether the text is incomplete: it ends in a colon, or is little more than links. */
    private static boolean leadsOn(String text) {
        return text.endsWith(":")
                || (text.contains("://") && LINK.matcher(text).replaceAll("").length() < FRAGMENT / 2);
    }

    private static boolean adjoin(Body body, int end, int start) {
        return start - end <= 3 && !body.text().substring(end, start).contains("\n\n");
    }

    private static boolean isBlank(Body body, int from, int to) {
        return to - from < 40 && body.text().substring(from, to).isBlank();
    }

    private static @Nullable Block listingAfter(Body body, int end) {
        for (Block block : body.blocks()) {
            if (block.start() >= end) {
                return isListing(block) && isBlank(body, end, block.start()) ? block : null;
            }
        }
        return null;
    }

    private static boolean isListing(Block block) {
        return block.zone() == Zone.LOG || block.zone() == Zone.PATCH;
    }

    private static int listingEnd(Body body, Block listing) {
        String head = body.text().substring(listing.start(), Math.min(listing.end(), listing.start() + MAX_LISTING));
        int end = 0;
        for (int line = 0; line < MAX_LISTING_LINES && head.indexOf('\n', end) >= 0; line++) {
            end = head.indexOf('\n', end) + 1;
        }
        boolean whole = end == 0 || (listing.start() + head.length() == listing.end() && head.indexOf('\n', end) < 0);
        return listing.start()
                + (whole ? head : head.substring(0, end)).stripTrailing().length();
    }
}
