package org.fabriclore.extract.answers;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** Cuts from a mail a stretch that can be read on its own. */
final class Excerpts {

    /** A sentence this short, such as "Install it:", needs its neighbours. */
    static final int FRAGMENT = 50;
    /** A shorter paragraph is a sign-off. */
    private static final int MIN_SEQUEL = 20;

    private static final int MAX_PROSE = 320;
    private static final int MAX_LISTING_LINES = 8;
    private static final int MAX_LISTING = 600;
    private static final Pattern LINK = Pattern.compile("https?://\\S++");

    private Excerpts() {}

    /** The head of the first listing, or an empty stretch. */
    static Excerpt firstListing(int index, Body body) {
        for (Block block : body.blocks()) {
            if (isListing(block)) {
                return new Excerpt(index, block.start(), listingEnd(body, block));
            }
        }
        return new Excerpt(index, 0, 0);
    }

    /** The sentence with as much of its paragraph as reads well, and the commands that they lead to. */
    static Excerpt around(int index, Body body, List<Sentence> sentences, int best) {
        int start = sentences.get(best).start();
        int end = sentences.get(best).end();
        if (end - start < FRAGMENT && best > 0) {
            Sentence before = sentences.get(best - 1);
            if (adjoin(body, before.end(), start) && end - before.start() <= MAX_PROSE && !before.has(Cue.SMALL_TALK)) {
                start = before.start();
            }
        }
        for (Sentence next : sentences.subList(best + 1, sentences.size())) {
            boolean announced = leadsOn(body.text().substring(start, end), next) && isBlank(body, end, next.start());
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

    /** Whether the text needs the next paragraph: it breaks off, or is little more than links or an exclamation. */
    private static boolean leadsOn(String text, Sentence next) {
        boolean unfinished = Character.isLetter(text.charAt(text.length() - 1))
                && next.words().startsWith(" http");
        return text.endsWith(":")
                || unfinished
                || (LINK.matcher(text).replaceAll("").length() < FRAGMENT && next.end() - next.start() >= MIN_SEQUEL);
    }

    private static boolean adjoin(Body body, int end, int start) {
        return start - end <= 3 && !body.text().substring(end, start).contains("\n\n");
    }

    private static boolean isBlank(Body body, int from, int to) {
        return to - from < 40 && body.text().substring(from, to).isBlank();
    }

    static @Nullable Block listingAfter(Body body, int end) {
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
