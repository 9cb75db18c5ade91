package org.fabriclore.thread;

import java.util.Arrays;
import java.util.List;

/**
 * The first unquoted words of a body, hashed. Footers, wrapping, lost accents and obscured addresses barely change it,
 * so it tells a copy of a mail from another mail that reuses its Message-ID.
 */
public record Opening(List<Integer> words) {

    /** The {@link #overlap} that copies of one mail reach, whatever lists and archives did to them. */
    static final double ALIKE = 0.6;

    private static final int WORDS = 32;
    private static final int SHORTEST_WORD = 3;

    static Opening of(String body) {
        int[] hashes = new int[WORDS];
        int found = 0;
        int hash = 0;
        int length = 0;
        for (int i = 0; i <= body.length() && found < WORDS; i++) {
            char c = i < body.length() ? body.charAt(i) : ' ';
            if (c == '>' && (i == 0 || body.charAt(i - 1) == '\n')) {
                int lineEnd = body.indexOf('\n', i);
                i = lineEnd < 0 ? body.length() : lineEnd;
            } else if (Character.isLetterOrDigit(c)) {
                hash = hash * 31 + c;
                length++;
            } else {
                if (length >= SHORTEST_WORD) {
                    hashes[found++] = hash & 0xffff;
                }
                hash = 0;
                length = 0;
            }
        }
        return new Opening(Arrays.stream(hashes, 0, found).boxed().toList());
    }

    /** The share of the shorter opening that the longer one has too; 1 where either is empty. */
    double overlap(Opening other) {
        if (other.words.size() < words.size()) {
            return other.overlap(this);
        }
        return words.isEmpty()
                ? 1
                : words.stream().filter(other.words::contains).count() / (double) words.size();
    }
}
