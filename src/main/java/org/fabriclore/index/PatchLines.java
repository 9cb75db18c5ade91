package org.fabriclore.index;

import java.util.HashSet;
import java.util.Set;

/**
 * Leaves out the lines of a diff that its thread has had already. Patches are most of a kernel list's text, and a
 * series repeats its context, its paths and whole earlier versions.
 */
final class PatchLines {
    private final Set<Long> seen = new HashSet<>();

    String unseen(String text, int from, int to) {
        StringBuilder kept = new StringBuilder();
        for (int start = from, end; start < to; start = end) {
            int lineEnd = text.indexOf('\n', start);
            end = lineEnd < 0 ? to : Math.min(lineEnd + 1, to);
            long hash = 0;
            // Only what sorts after "/" counts, which ignores indentation and the diff's own + and -.
            for (int i = start; i < end; i++) {
                char c = text.charAt(i);
                hash = c > '/' ? (hash + c) * 0x9e3779b97f4a7c15L : hash;
            }
            if (seen.add(hash)) {
                kept.append(text, start, end);
            }
        }
        return kept.toString();
    }
}
