package org.fabriclore.catalog;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.fabriclore.extract.Basis;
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
        Map<String, List<Sighting>> byError = Sighting.in(study).stream()
                .collect(Collectors.groupingBy(
                        sighting -> sighting.failure().id(), LinkedHashMap::new, Collectors.toList()));
        Remedy ofThread = new Remedy(study.status(), study.basis(), ThreadCard.Answer.of(study), List.of());
        Map<Remedy, List<String>> errors = new LinkedHashMap<>();
        byError.forEach((id, sightings) -> {
            Remedy byPatch = study.connections().fixes().stream()
                    .filter(fix -> fix.errors().contains(id))
                    .findFirst()
                    .map(Remedy::of)
                    .orElse(NONE);
            boolean answered = isAnswered(study, sightings) && ofThread.status.compareTo(byPatch.status) <= 0;
            errors.computeIfAbsent(answered ? ofThread : byPatch, any -> new ArrayList<>())
                    .add(id);
        });
        return errors.entrySet().stream()
                .map(group -> new Remedy(
                        group.getKey().status, group.getKey().basis, group.getKey().answer, group.getValue()))
                .toList();
    }

    private static Remedy of(Fix fix) {
        return fix.applied() == null
                ? new Remedy(Status.SUGGESTED, null, ThreadCard.Answer.of(fix), List.of())
                : new Remedy(Status.SOLVED, Basis.APPLIED_PATCH, ThreadCard.Answer.of(fix), List.of());
    }

    /** Whether the thread's answer is one to this error: the asker had it before the answer, and not after the cure. */
    private static boolean isAnswered(ThreadStudy study, List<Sighting> sightings) {
        IntSummaryStatistics asked = sightings.stream()
                .filter(Sighting::byAsker)
                .mapToInt(Sighting::position)
                .summaryStatistics();
        if (study.answeringFix().isPresent()) {
            return study.clues().ofReport() && asked.getMin() == 0;
        }
        Excerpt answer = study.verdict().answer();
        Excerpt confirmation = study.verdict().evidence();
        return answer != null
                && asked.getMin() < Math.max(1, answer.post())
                && (confirmation == null || asked.getMax() <= Math.max(answer.post(), confirmation.post()));
    }
}
