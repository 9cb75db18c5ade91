package org.fabriclore.search.thread;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.fabriclore.extract.patches.Applied;
import org.fabriclore.extract.patches.Fix;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.results.Permalinks;
import org.jspecify.annotations.Nullable;

/**
 * A patch that fixes a thread, with all its versions and backports taken as one.
 *
 * @param messageId the posting that was applied, else the latest
 * @param summary the part of its message that says what it does
 * @param evidence what joins it to the thread
 * @param tree the branch that took it
 * @param kernel the version that it was bound for
 * @param appliedUrl leads to the words which say that it was applied
 * @param stable the stable kernels for which a backport was posted
 */
public record FixView(
        String messageId,
        String title,
        String url,
        String author,
        Instant date,
        String summary,
        Fix.Evidence evidence,
        boolean applied,
        @Nullable String commit,
        @Nullable String tree,
        @Nullable String kernel,
        @Nullable String appliedUrl,
        List<String> stable,
        List<Posting> reposts) {

    /** Another version or a backport; {@code tag} is what stood in brackets in its subject. */
    public record Posting(String messageId, String tag, String url) {}

    static FixView of(Fix fix, Permalinks links) {
        Optional<Applied> applied = Optional.ofNullable(fix.applied());
        return new FixView(
                fix.mailKey(),
                Addresses.obscure(fix.title()),
                links.mail(fix.mailKey()),
                Addresses.obscure(fix.summary().author()),
                fix.date(),
                Addresses.obscure(fix.summary().text()),
                fix.evidence(),
                applied.isPresent(),
                applied.map(Applied::commit).orElse(null),
                applied.map(Applied::tree).orElse(null),
                applied.map(Applied::kernel).orElse(null),
                applied.map(Applied::said)
                        .map(said -> links.lines(said.mailKey(), said.firstLine(), said.lastLine()))
                        .orElse(null),
                fix.stable(),
                fix.reposts().stream()
                        .map(repost -> new Posting(
                                repost.mailKey(), Addresses.obscure(repost.tag()), links.mail(repost.mailKey())))
                        .toList());
    }

    /** How far it got, as in "Applied to for-rc as commit 0123456789ab". */
    public String progress() {
        if (!applied) {
            return "Not known to be applied";
        }
        return "Applied"
                + (tree == null ? "" : " to " + tree)
                + (commit == null ? "" : " as commit " + commit.substring(0, Math.min(commit.length(), 12)))
                + (kernel == null ? "" : ", for Linux " + kernel)
                + (stable.isEmpty() ? "" : "; sent to stable " + String.join(", ", stable));
    }
}
