package org.fabriclore.extract.patches;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fabriclore.extract.answers.ThreadKind;
import org.fabriclore.mail.Subject;
import org.jspecify.annotations.Nullable;

/** What one thread holds of reports and patches, read without a look at any other. It is stored as JSON. */
public final class ThreadClues {

    /** How a thread holds a clue. Two threads can be joined by one, unless both are reports or both only cite it. */
    public enum Role {
        OF_REPORT,
        CITED_BY_PATCH,
        OF_PATCH
    }

    /** A clue, reduced to what a table needs in order to find the threads that share it. */
    public record Key(long hash, Role role) {}

    @JsonProperty
    final String threadId;

    @JsonProperty
    final @Nullable Report report;

    @JsonProperty
    final List<Patch> patches;

    @JsonCreator
    ThreadClues(
            @JsonProperty("threadId") String threadId,
            @JsonProperty("report") @Nullable Report report,
            @JsonProperty("patches") List<Patch> patches) {
        this.threadId = threadId;
        this.report = report;
        this.patches = patches;
    }

    /** For a thread that joins no other. */
    public static ThreadClues none(String threadId) {
        return new ThreadClues(threadId, null, List.of());
    }

    /** Reads the mails that may be shown, the one that starts the thread first. */
    public static ThreadClues of(String threadId, List<ReadMail> mails, ThreadKind kind) {
        Map<Integer, Patch> patches = new TreeMap<>();
        for (int i = 0; i < mails.size(); i++) {
            if (PatchReader.submits(mails.get(i))) {
                patches.put(i, PatchReader.read(mails.get(i)));
            }
        }
        new AppliedReplies(mails, patches).mark();
        String subject = mails.get(0).post().subject();
        boolean ofPatches = patches.containsKey(0)
                || PatchTag.of(subject).namesPatch()
                || (kind == ThreadKind.PATCH
                        && (!patches.isEmpty() || !Subject.parse(subject).tags().isEmpty()));
        return new ThreadClues(threadId, ofPatches ? null : Report.of(mails, kind), List.copyOf(patches.values()));
    }

    /** Whether patches can fix the thread, which they cannot where it posts or reviews patches itself. */
    public boolean ofReport() {
        return report != null;
    }

    /** Whether both threads post a version of one patch. */
    public boolean sharesPatchWith(ThreadClues other) {
        return patches.stream().anyMatch(patch -> other.patches.stream().anyMatch(patch::isVersionOf));
    }

    public Set<Key> keys() {
        Set<Key> keys = new HashSet<>();
        if (report != null) {
            Stream.concat(report.names().stream(), report.cures().stream())
                    .forEach(clue -> keys.add(new Key(clue.hash(), Role.OF_REPORT)));
        }
        for (Patch patch : patches) {
            patch.names().forEach(clue -> keys.add(new Key(clue.hash(), Role.OF_PATCH)));
            patch.cites().forEach(clue -> keys.add(new Key(clue.hash(), Role.CITED_BY_PATCH)));
        }
        return keys;
    }
}
