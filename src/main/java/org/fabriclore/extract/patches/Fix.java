package org.fabriclore.extract.patches;

import com.fasterxml.jackson.annotation.JsonValue;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fabriclore.extract.facts.VersionOrder;
import org.jspecify.annotations.Nullable;

/**
 * A patch, with all its versions and backports taken as one.
 *
 * @param summary what it does, from the posting that stands for all
 * @param stable the stable kernels for which a backport was posted, newest first
 * @param reposts its other postings, oldest first
 * @param errors the ids of the errors in its messages
 */
public record Fix(
        MailExcerpt summary,
        String title,
        Instant date,
        Evidence evidence,
        @Nullable Applied applied,
        List<String> stable,
        List<Repost> reposts,
        List<String> errors) {

    /** What joins the patch to a thread, the surest first. */
    public enum Evidence {
        IN_THREAD,
        BUG_ID,
        CITES_REPORT,
        NAMED_IN_REPLY,
        BLAMED_COMMIT,
        SAME_TRACE;

        @JsonValue
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** Another posting; {@code tag} is what stood in brackets in its subject. */
    public record Repost(String mailKey, String tag) {}

    static final Comparator<Fix> BEST_FIRST = Comparator.comparing((Fix fix) -> fix.applied() == null)
            .thenComparing(Fix::evidence)
            .thenComparing(fix -> fix.errors().isEmpty())
            .thenComparing(Fix::date, Comparator.reverseOrder())
            .thenComparing(Fix::mailKey);

    static Fix of(Collection<Patch> postings, Evidence evidence) {
        List<Patch> ranked = postings.stream().sorted(Patch.BEST_FIRST).toList();
        Patch best = ranked.get(0);
        return new Fix(
                best.summary(),
                best.title(),
                best.date(),
                evidence,
                appliedAmong(ranked),
                ranked.stream()
                        .filter(Patch::backport)
                        .map(patch -> PatchTag.parse(patch.tag()).stable())
                        .filter(Objects::nonNull)
                        .distinct()
                        .sorted(VersionOrder.INSTANCE.reversed())
                        .toList(),
                ranked.stream()
                        .skip(1)
                        .sorted(Comparator.comparing(Patch::date))
                        .map(patch -> new Repost(patch.mailKey(), patch.tag()))
                        .toList(),
                ranked.stream()
                        .flatMap(patch -> patch.errors().stream())
                        .distinct()
                        .toList());
    }

    /** The first word, with a backport's commit where there is one: a maintainer's branch may have been rebased. */
    private static @Nullable Applied appliedAmong(List<Patch> ranked) {
        List<Applied> words =
                ranked.stream().map(Patch::applied).filter(Objects::nonNull).toList();
        if (words.isEmpty()) {
            return null;
        }
        Applied first = words.get(0);
        String commit = words.stream()
                .map(Applied::commit)
                .filter(Objects::nonNull)
                .reduce((earlier, later) -> later)
                .orElse(null);
        return new Applied(first.said(), first.date(), first.tree(), commit, first.kernel());
    }

    public String mailKey() {
        return summary.mailKey();
    }
}
