package org.fabriclore.index;

import java.util.Arrays;
import org.tartarus.snowball.ext.EnglishStemmer;

/** The Snowball English stemmer behind a cache, since mail repeats a few thousand words. For one thread. */
final class Stems {

    private static final int SLOTS = 1 << 15;

    private final EnglishStemmer stemmer = new EnglishStemmer();
    private final char[][] words = new char[SLOTS][];
    private final String[] stems = new String[SLOTS];

    String of(char[] word, int length) {
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = hash * 31 + word[i];
        }
        int slot = ((hash * 0x9e3779b1) >>> 16) & (SLOTS - 1);
        char[] cached = words[slot];
        if (cached == null || !Arrays.equals(cached, 0, cached.length, word, 0, length)) {
            words[slot] = Arrays.copyOf(word, length);
            stemmer.setCurrent(new String(word, 0, length));
            stemmer.stem();
            stems[slot] = stemmer.getCurrent();
        }
        return stems[slot];
    }
}
