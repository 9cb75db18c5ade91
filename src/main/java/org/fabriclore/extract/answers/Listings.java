package org.fabriclore.extract.answers;

import java.util.List;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** Finds the commands, output and diffs of a mail, and how much of each is worth quoting. */
final class Listings {

    private static final int MOST = 50;
    private static final int MAX_GAP = 40;
    private static final int READ_OF_A_DIFF = 6000;

    private Listings() {}

    /** Commands, output and source code. Diffs and git's trailers are none. */
    static List<Block> in(Body body) {
        return body.blocks().stream()
                .filter(block -> block.zone() == Zone.LOG
                        || (block.zone() == Zone.PATCH && body.textOf(block).contains(";")))
                .filter(block -> !isDiff(body, block) && !body.textOf(block).contains("diff --git "))
                .limit(MOST)
                .toList();
    }

    static boolean hasDiff(Body body) {
        return firstDiff(body) != null;
    }

    static @Nullable Block firstDiff(Body body) {
        return body.blocks().stream()
                .filter(block -> isDiff(body, block))
                .findFirst()
                .orElse(null);
    }

    /** The lines of a diff in which it changes the most, with as much of the hunk and its heading as fits above them. */
    static Excerpt changes(int post, Body body, Block diff) {
        String text = body.text();
        int last = Math.min(end(body, diff), diff.start() + READ_OF_A_DIFF);
        Excerpt best = new Excerpt(post, diff.start(), diff.start());
        int most = -1;
        for (int start = diff.start(); start < last; start = nextLine(text, start)) {
            int end = last - start <= Excerpts.LONGEST ? last : headEnd(body, start, start + Excerpts.LONGEST);
            int changed = text.substring(start, end)
                    .lines()
                    .filter(Listings::isChange)
                    .mapToInt(String::length)
                    .sum();
            if (changed > most && !text.startsWith("diff ", start) && !text.startsWith("index ", start)) {
                most = changed;
                best = new Excerpt(post, start, end);
            }
        }
        return best;
    }

    private static int nextLine(String text, int from) {
        int lineEnd = text.indexOf('\n', from);
        return lineEnd < 0 ? text.length() : lineEnd + 1;
    }

    private static boolean isChange(String line) {
        return (line.startsWith("+") && !line.startsWith("+++ ")) || (line.startsWith("-") && !line.startsWith("--- "));
    }

    /** Whether a listing follows this offset with only space between. */
    static boolean follows(Body body, int end) {
        return body.blocks().stream()
                .filter(block -> block.start() >= end)
                .findFirst()
                .filter(block ->
                        (block.zone() == Zone.LOG || block.zone() == Zone.PATCH) && isBlank(body, end, block.start()))
                .isPresent();
    }

    static boolean isBlank(Body body, int from, int to) {
        return to - from < MAX_GAP && body.text().substring(from, to).isBlank();
    }

    /** The start of its first line that is not blank. */
    static int start(Body body, Block listing) {
        String text = body.textOf(listing);
        return listing.start()
                + text.lastIndexOf('\n', text.length() - text.stripLeading().length())
                + 1;
    }

    static int end(Body body, Block listing) {
        return listing.start() + body.textOf(listing).stripTrailing().length();
    }

    /** The end of the last whole line before the limit, or the start where not one fits. A cut command is a wrong one. */
    static int headEnd(Body body, int start, int limit) {
        String head = body.text()
                .substring(
                        start, Math.max(start, Math.min(limit + 1, body.text().length())));
        return start
                + head.substring(0, Math.max(0, head.lastIndexOf('\n')))
                        .stripTrailing()
                        .length();
    }

    private static boolean isDiff(Body body, Block block) {
        if (block.zone() != Zone.PATCH) {
            return false;
        }
        String text = body.textOf(block);
        return text.startsWith("@@ -") || text.contains("\n@@ -");
    }
}
