package org.fabriclore.search.results;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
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
import org.fabriclore.thread.Identity;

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
        List<List<Result>> groups = new ArrayList<>();
        Map<String, List<List<Result>>> patchesByTitle = new HashMap<>();
        for (Result found : page) {
            if (found.kind() != ThreadKind.PATCH) {
                groups.add(List.of(found));
                continue;
            }
            Result result = underItsPatch(found, findings);
            List<List<Result>> namesakes =
                    patchesByTitle.computeIfAbsent(Subject.parse(result.title()).key(), any -> new ArrayList<>());
            if (!joined(result, namesakes, snapshot.catalog().patchLinks())) {
                List<Result> group = new ArrayList<>(List.of(result));
                namesakes.add(group);
                groups.add(group);
            }
        }
        return groups.stream()
                .map(group -> group.get(0)
                        .forPatch(
                                group.get(0).title(),
                                group.get(0).answer(),
                                List.copyOf(group.subList(1, group.size()))))
                .toList();
    }

    /** The answer of a series may be another of its patches, and is then left out. */
    private static Result underItsPatch(Result result, Findings findings) throws IOException {
        if (Identity.shortId(result.messageId()).equals(result.threadId())) {
            return result;
        }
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

    /** Adds the result to the first group that is led by a version of its patch, if there is one. */
    private static boolean joined(Result result, List<List<Result>> groups, PatchLinks links) throws IOException {
        for (List<Result> group : groups) {
            if (links.cluesOf(group.get(0).threadId()).sharesPatchWith(links.cluesOf(result.threadId()))) {
                return group.add(result);
            }
        }
        return false;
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
