package org.fabriclore.archive;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Digests;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the versions of issues and tickets, which come oldest file first. A file that is brought daily repeats nearly
 * every text, so only a text that changed is passed on.
 */
final class Edits {

    private record Version(String content, @Nullable Instant edited, long revision) {}

    private final Map<List<Object>, Version> latest = new HashMap<>();

    /**
     * The copy with its revision; empty where it is unchanged or older than one seen before.
     *
     * @param edited the time of the last edit, where the file gives it
     * @param stored stands in for that time
     */
    Optional<Copy> revised(Copy copy, @Nullable Instant edited, Instant stored) {
        List<Object> text =
                List.of(copy.mail().messageId(), String.valueOf(copy.mail().date()), String.valueOf(copy.list()));
        String content = Digests.hex(copy.toString(), 16);
        Version last = latest.get(text);
        if (last != null && last.edited != null && edited != null && edited.isBefore(last.edited)) {
            return Optional.empty();
        }
        long revision =
                Math.max((edited == null ? stored : edited).toEpochMilli(), last == null ? 1 : last.revision + 1);
        latest.put(text, new Version(content, edited, revision));
        return last != null && last.content.equals(content)
                ? Optional.empty()
                : Optional.of(
                        new Copy(copy.mail(), copy.fidelity(), copy.list(), copy.url(), copy.position(), revision));
    }
}
