package org.fabriclore.catalog;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fabriclore.extract.Basis;
import org.fabriclore.extract.Passage;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.answers.Excerpt;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.patches.Fix;
import org.jspecify.annotations.Nullable;

/**
 * What became of some errors of a thread. It can differ from what became of the thread, which may have been solved
 * before an error came up, or may fix each of its errors with another patch.
 */
public record Remedy(Status status, @Nullable Basis basis, ThreadCard.@Nullable Answer answer, List<String> errors) {

    private static final Remedy NONE = new Remedy(Status.OPEN, null, null, List.of());

    /** Every error of the thread is in one of them. */
    static List<Remedy> in(ThreadStudy study) {
        List<Sighting> all = Sighting.in(study);
        Map<String, List<Sighting>> byError = all.stream()
                .collect(Collectors.groupingBy(
                        sighting -> sighting.failure().id(), LinkedHashMap::new, Collectors.toList()));
        Set<String> mailsWithTrace =
                all.stream().filter(Remedy::hasTrace).map(Sighting::mailKey).collect(Collectors.toSet());
        Map<Remedy, List<String>> errors = new LinkedHashMap<>();
        byError.forEach((id, sightings) -> {
            // The log around a crash has other complaints, which the crash's fix leaves as they are.
            List<Sighting> meant = sightings.stream()
                    .filter(sighting -> hasTrace(sighting)
                            || sighting.line() == Passage.SUBJECT_LINE
                            || !mailsWithTrace.contains(sighting.mailKey()))
                    .toList();
            errors.computeIfAbsent(meant.isEmpty() ? NONE : of(study, id, meant), any -> new ArrayList<>())
                    .add(id);
        });
        return errors.entrySet().stream()
                .map(group -> new Remedy(
                        group.getKey().status, group.getKey().basis, group.getKey().answer, group.getValue()))
                .toList();
    }

    private static boolean hasTrace(Sighting sighting) {
        return !sighting.failure().fallout() && !sighting.failure().frames().isEmpty();
    }

    /** The owner's word counts first. Then an applied patch, which says more than a mail that points to it. */
    private static Remedy of(ThreadStudy study, String errorId, List<Sighting> sightings) {
        IntSummaryStatistics asked = sightings.stream()
                .filter(Sighting::byAsker)
                .mapToInt(Sighting::position)
                .summaryStatistics();
        boolean reported = study.clues().ofReport() && asked.getMin() == 0;
        Remedy byPatch = study.connections().fixes().stream()
                .filter(fix -> reported || fix.errors().contains(errorId))
                .findFirst()
                .map(Remedy::of)
                .orElse(NONE);
        boolean byWords = study.answeringFix().isEmpty()
                && isAnswered(study, asked)
                && (study.accepted() || study.status().compareTo(byPatch.status) < 0);
        return byWords ? new Remedy(study.status(), study.basis(), ThreadCard.Answer.of(study), List.of()) : byPatch;
    }

    private static Remedy of(Fix fix) {
        return fix.applied() == null
                ? new Remedy(Status.SUGGESTED, null, ThreadCard.Answer.of(fix), List.of())
                : new Remedy(Status.SOLVED, Basis.APPLIED_PATCH, ThreadCard.Answer.of(fix), List.of());
    }

    /** Whether the thread's answer is one to this error: the asker had it before the answer, and not after the cure. */
    private static boolean isAnswered(ThreadStudy study, IntSummaryStatistics asked) {
        Excerpt answer = study.verdict().answer();
        Excerpt confirmation = study.verdict().evidence();
        return answer != null
                && asked.getMin() < Math.max(1, answer.post())
                && (confirmation == null || asked.getMax() <= Math.max(answer.post(), confirmation.post()));
    }
}
