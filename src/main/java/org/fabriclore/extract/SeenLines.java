package org.fabriclore.extract;

import java.util.function.IntConsumer;
import org.fabriclore.text.Block;
import org.fabriclore.text.Body;
import org.fabriclore.text.Zone;

/** The lines that a thread has had, known by their first letters, which survive quote marks and most re-wrapping. */
final class SeenLines {

    private static final int LETTERS = 20;
    private static final int FEWEST_LETTERS = 8;

    /** A one-hash Bloom filter with some thirty bits a line. A few false hits cannot hide a whole quote. */
    private final long[] bits;

    /** Signatures and footers, which recur from mail to mail and so do not tell which mail is quoted. */
    private final long[] recurring;

    SeenLines(long characters) {
        bits = new long[Integer.highestOneBit((int) Math.min(1 << 20, characters / 32 + 64))];
        recurring = new long[bits.length];
    }

    void add(Body body, Block block) {
        long[] set = block.zone() == Zone.SIGNATURE || block.zone() == Zone.FOOTER ? recurring : bits;
        eachLine(body, block, hash -> set[slot(hash)] |= 1L << hash);
    }

    /** Whether a quote is mostly of text that the thread does not hold. */
    boolean lacks(Body body, Block quote, boolean inFirstMail) {
        int[] seenAndAll = new int[2];
        eachLine(body, quote, hash -> {
            if (!holds(recurring, hash)) {
                seenAndAll[0] += holds(bits, hash) ? 1 : 0;
                seenAndAll[1]++;
            }
        });
        // Two lines may be no more than "so-and-so wrote:" and a clipped sentence. A first mail has
        // nobody in the thread to quote, and sets off a line of output that way.
        return seenAndAll[1] > (inFirstMail ? 0 : 2) && seenAndAll[0] * 6 < seenAndAll[1];
    }

    private boolean holds(long[] set, int hash) {
        return (set[slot(hash)] >>> hash & 1) != 0;
    }

    private int slot(int hash) {
        return (hash >>> 6) & (bits.length - 1);
    }

    private static void eachLine(Body body, Block block, IntConsumer hashes) {
        String text = body.text();
        for (int start = block.start(); start < block.end(); ) {
            int lineEnd = text.indexOf('\n', start);
            int end = lineEnd < 0 ? text.length() : lineEnd;
            int hash = 0;
            int letters = 0;
            for (int i = start; i < end && letters < LETTERS; i++) {
                char c = text.charAt(i);
                if (c >= '0' && Character.isLetterOrDigit(c)) {
                    hash = (hash + c) * 0x9e3779b1;
                    letters++;
                }
            }
            if (letters >= FEWEST_LETTERS) {
                hashes.accept(hash ^ (hash >>> 15));
            }
            start = end + 1;
        }
    }
}
