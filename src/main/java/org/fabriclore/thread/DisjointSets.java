package org.fabriclore.thread;

import java.util.stream.IntStream;

/** Union-find over the numbers below a size. */
final class DisjointSets {

    private final int[] leader;

    DisjointSets(int size) {
        leader = IntStream.range(0, size).toArray();
    }

    int find(int member) {
        while (leader[member] != member) {
            leader[member] = leader[leader[member]];
            member = leader[member];
        }
        return member;
    }

    /** Returns false where the two were in one set already. */
    boolean join(int a, int b) {
        int first = find(a);
        int second = find(b);
        leader[first] = second;
        return first != second;
    }
}
