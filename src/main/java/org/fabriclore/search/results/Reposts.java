package org.fabriclore.search.results;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fabriclore.catalog.Findings;
import org.fabriclore.catalog.OwnWords;
import org.fabriclore.catalog.PatchLinks;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.index.Hits;
import org.fabriclore.mail.Subject;
import org.fabriclore.search.snapshot.Snapshot;

/** Keeps the versions of one patch, and a report that was sent again, from crowding out the rest. */
public final class Reposts {
    /** Every page reorders the same top hits, so that paging neither repeats a thread nor skips one. */
    public static final int WINDOW = 100;

    private Reposts() {}

    /**
     * Gives each result in a series the title of the patch that matched, and makes the versions of one patch one result.
     * It works on one page, so that every thread is still on exactly one.
     */
    public static List<Result> fold(List<Result> page, Snapshot snapshot) throws IOException {
        Findings findings = snapshot.catalog().findings();
        Map<Result, List<Result>> groups = new LinkedHashMap<>();
        for (Result found : page) {
            Result result = found.kind() == ThreadKind.PATCH ? underItsPatch(found, findings) : found;
            List<Result> group = null;
            for (Map.Entry<Result, List<Result>> earlier : groups.entrySet()) {
                if (group == null
                        && areVersions(
                                earlier.getKey(), result, snapshot.catalog().patchLinks())) {
                    group = earlier.getValue();
                }
            }
            if (group == null) {
                groups.put(result, new ArrayList<>());
            } else {
                group.add(result);
            }
        }
        return groups.entrySet().stream()
                .map(group -> group.getKey()
                        .forPatch(group.getKey().title(), group.getKey().answer(), group.getValue()))
                .toList();
    }

    /** The answer of a series may be another of its patches, and is then left out. */
    private static Result underItsPatch(Result result, Findings findings) throws IOException {
        Subject subject = Subject.parse(findings.words(result.threadId()).stream()
                .filter(mail -> mail.mailKey().equals(result.messageId()))
                .map(OwnWords::subject)
                .findFirst()
                .orElse(result.subject()));
        if (subject.key().equals(Subject.parse(result.subject()).key())) {
            return result;
        }
        Result.Answer answer = result.answer();
        String patch = answer == null ? null : answer.patch();
        boolean ofAnother = patch != null && !Subject.parse(patch).key().equals(subject.key());
        return result.forPatch(subject.title(result.lists()), ofAnother ? null : answer, List.of());
    }

    private static boolean areVersions(Result one, Result other, PatchLinks links) throws IOException {
        return one.kind() == ThreadKind.PATCH
                && other.kind() == ThreadKind.PATCH
                && Subject.parse(one.title())
                        .key()
                        .equals(Subject.parse(other.title()).key())
                && links.cluesOf(one.threadId()).sharesPatchWith(links.cluesOf(other.threadId()));
    }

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
