package org.fabriclore.search.results;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fabriclore.index.Hits;

/** Keeps the versions of one patch, and a report that was sent again, from crowding out the rest. */
public final class Reposts {
    /** Every page reorders the same top hits, so that paging neither repeats a thread nor skips one. */
    public static final int WINDOW = 100;

    private Reposts() {}

    /** Moves all but the best of each topic to the end of the window. */
    public static List<Hits.Hit> demote(List<Hits.Hit> hits) {
        int window = Math.min(hits.size(), WINDOW);
        Set<Integer> topics = new HashSet<>();
        List<Hits.Hit> firsts = new ArrayList<>();
        List<Hits.Hit> repeats = new ArrayList<>();
        hits.subList(0, window).forEach(hit -> (topics.add(hit.topic()) ? firsts : repeats).add(hit));
        firsts.addAll(repeats);
        firsts.addAll(hits.subList(window, hits.size()));
        return firsts;
    }
}
