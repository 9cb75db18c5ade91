package org.fabriclore.extract.answers;

import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** Finds the commands, output and diffs of a mail, and how much of each is worth quoting. */
final class Listings {

    private static final int MAX_LINES = 8;
    private static final int MAX_LENGTH = 600;
    private static final int MAX_GAP = 40;

    private Listings() {}

    static boolean hasDiff(Body body) {
        return firstDiff(body) != null;
    }

    static @Nullable Block firstDiff(Body body) {
        for (Block block : body.blocks()) {
            if (isDiff(body, block)) {
                return block;
            }
        }
        return null;
    }

    static boolean isDiff(Body body, Block block) {
        if (block.zone() != Zone.PATCH) {
            return false;
        }
        String text = body.textOf(block);
        return text.startsWith("@@ -") || text.contains("\n@@ -");
    }

    /** The head of the first listing, or an empty stretch. */
    static Excerpt first(int index, Body body) {
        for (Block block : body.blocks()) {
            if (isListing(block)) {
                return new Excerpt(index, block.start(), headEnd(body, block));
            }
        }
        return new Excerpt(index, 0, 0);
    }

    /** The listing that follows this offset with only space between. */
    static @Nullable Block after(Body body, int end) {
        for (Block block : body.blocks()) {
            if (block.start() >= end) {
                return isListing(block) && isBlank(body, end, block.start()) ? block : null;
            }
        }
        return null;
    }

    static boolean isBlank(Body body, int from, int to) {
        return to - from < MAX_GAP && body.text().substring(from, to).isBlank();
    }

    /** Where the part to quote ends. Of a diff that is the first line, which names the file. */
    static int headEnd(Body body, Block listing) {
        String head = body.text().substring(listing.start(), Math.min(listing.end(), listing.start() + MAX_LENGTH));
        int lines = isDiff(body, listing) ? 1 : MAX_LINES;
        int end = head.length() - head.stripLeading().length();
        int first = end;
        for (int line = 0; line < lines && head.indexOf('\n', end) >= 0; line++) {
            end = head.indexOf('\n', end) + 1;
        }
        boolean whole =
                end == first || (listing.start() + head.length() == listing.end() && head.indexOf('\n', end) < 0);
        return listing.start()
                + (whole ? head : head.substring(0, end)).stripTrailing().length();
    }

    private static boolean isListing(Block block) {
        return block.zone() == Zone.LOG || block.zone() == Zone.PATCH;
    }
}
