package org.fabriclore.catalog;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.fabriclore.corpus.Mark;
import org.jspecify.annotations.Nullable;

/**
 * The owner's own words.
 *
 * @param errorId the error that they are about; null where they are about a thread
 */
public record OwnerNote(String text, Instant date, @Nullable String errorId) {

    public static List<OwnerNote> of(List<Mark> notes) {
        return notes.stream()
                .map(mark -> {
                    Mark.Note note = Objects.requireNonNull(mark.note());
                    return new OwnerNote(note.text(), note.date(), mark.isOnError() ? mark.messageId() : null);
                })
                .toList();
    }
}
