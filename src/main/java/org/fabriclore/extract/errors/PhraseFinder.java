package org.fabriclore.extract.errors;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

/**
 * Finds many phrases in one pass (Aho-Corasick), so that patterns run only where they can match. It sees letters alone,
 * in either case: spaces, quote marks and a line break inside a word hide nothing.
 */
final class PhraseFinder {

    /** The phrase with this index begins at this offset. */
    record Hit(int phrase, int start) {}

    private static final int LETTERS = 26;
    private static final int LONGEST = 16;

    private final int[] lengths;
    private final char[] next;
    private final boolean[] ends;
    private final int[][] endingAt;

    PhraseFinder(List<String> phrases) {
        lengths = new int[phrases.size()];
        next = new char[(phrases.size() * LONGEST + 1) * LETTERS];
        endingAt = new int[phrases.size() * LONGEST + 1][0];
        ends = new boolean[endingAt.length];
        char states = 1;
        for (int p = 0; p < phrases.size(); p++) {
            String phrase = phrases.get(p);
            int state = 0;
            for (int i = 0; i < phrase.length() && lengths[p] < LONGEST; i++) {
                int letter = letter(phrase.charAt(i));
                if (letter >= 0) {
                    if (next[state * LETTERS + letter] == 0) {
                        next[state * LETTERS + letter] = states++;
                    }
                    state = next[state * LETTERS + letter];
                    lengths[p]++;
                }
            }
            if (lengths[p] < 2) {
                throw new IllegalStateException("A pattern must begin with plain words, not with '" + phrase + "'");
            }
            endingAt[state] = both(endingAt[state], new int[] {p});
        }
        linkSuffixes(states);
    }

    private void linkSuffixes(int states) {
        int[] suffix = new int[states];
        Queue<Integer> queue = new ArrayDeque<>(List.of(0));
        while (!queue.isEmpty()) {
            int state = queue.remove();
            for (int letter = 0; letter < LETTERS; letter++) {
                int child = next[state * LETTERS + letter];
                char fallback = state == 0 ? 0 : next[suffix[state] * LETTERS + letter];
                if (child == 0) {
                    next[state * LETTERS + letter] = fallback;
                } else {
                    suffix[child] = fallback;
                    endingAt[child] = both(endingAt[child], endingAt[fallback]);
                    ends[child] = endingAt[child].length > 0;
                    queue.add(child);
                }
            }
        }
    }

    /** Hits in the order in which they end. */
    List<Hit> in(String text) {
        List<Hit> hits = new ArrayList<>();
        int[] offsets = new int[LONGEST];
        int seen = 0;
        int state = 0;
        for (int i = 0; i < text.length(); i++) {
            int letter = letter(text.charAt(i));
            if (letter >= 0) {
                offsets[seen++ & (LONGEST - 1)] = i;
                state = next[state * LETTERS + letter];
                if (ends[state]) {
                    for (int phrase : endingAt[state]) {
                        hits.add(new Hit(phrase, offsets[(seen - lengths[phrase]) & (LONGEST - 1)]));
                    }
                }
            }
        }
        return hits;
    }

    private static int letter(char c) {
        int lower = c | 0x20;
        return lower >= 'a' && lower <= 'z' ? lower - 'a' : -1;
    }

    private static int[] both(int[] first, int[] second) {
        if (second.length == 0) {
            return first;
        }
        int[] all = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, all, first.length, second.length);
        return all;
    }
}
