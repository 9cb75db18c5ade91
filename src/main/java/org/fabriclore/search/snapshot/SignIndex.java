package org.fabriclore.search.snapshot;

import java.util.ArrayList;
import java.util.List;
import org.fabriclore.catalog.Vectors.Embedded;
import org.fabriclore.text.embedding.Embedder;

/**
 * Narrows many vectors to those worth comparing in full. Near vectors agree in the signs of most of their parts, and
 * counting those is far faster than a cosine.
 */
final class SignIndex {
    private static final int ENOUGH = 10_000;
    private static final int LONGS = Embedder.DIMENSIONS / Long.SIZE;

    private final List<Embedded> rows;
    private final long[] signs;

    SignIndex(List<Embedded> rows) {
        this.rows = rows;
        signs = new long[rows.size() * LONGS];
        for (int row = 0; row < rows.size(); row++) {
            System.arraycopy(signsOf(rows.get(row).vector()), 0, signs, row * LONGS, LONGS);
        }
    }

    /** The rows whose signs differ least from the vector's; all, where there are few. */
    List<Embedded> near(byte[] vector) {
        long[] sought = signsOf(vector);
        int[] differences = new int[rows.size()];
        int[] rowsByDifference = new int[Embedder.DIMENSIONS + 1];
        for (int row = 0; row < differences.length; row++) {
            for (int i = 0; i < LONGS; i++) {
                differences[row] += Long.bitCount(sought[i] ^ signs[row * LONGS + i]);
            }
            rowsByDifference[differences[row]]++;
        }
        int limit = 0;
        for (int taken = 0; taken < ENOUGH && limit < rowsByDifference.length; limit++) {
            taken += rowsByDifference[limit];
        }
        List<Embedded> near = new ArrayList<>();
        for (int row = 0; row < differences.length; row++) {
            if (differences[row] < limit) {
                near.add(rows.get(row));
            }
        }
        return near;
    }

    private static long[] signsOf(byte[] vector) {
        long[] signs = new long[LONGS];
        for (int i = 0; i < Embedder.DIMENSIONS; i++) {
            signs[i / Long.SIZE] |= ((vector[i] >> 7) & 1L) << (i % Long.SIZE);
        }
        return signs;
    }
}
