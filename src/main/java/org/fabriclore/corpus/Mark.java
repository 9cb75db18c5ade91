package org.fabriclore.corpus;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The owner's correction of the machine.
 *
 * @param messageId the mail that it is for; the error's id where it is {@link #isOnError on an error}
 * @param lines the part of an accepted mail that is the answer; null to let the program choose
 * @param note what the owner wrote, for an action that adds a note
 */
public record Mark(
        Action action,
        String messageId,
        @Nullable PickedLines lines,
        @Nullable Note note) {

    public enum Action {
        ACCEPT,
        UNACCEPT,
        HIDE,
        UNHIDE,
        /** Adds a note to the mail's thread. */
        NOTE,
        /** Takes back the latest note that was made with this mail. */
        UNNOTE,
        NOTE_ERROR,
        UNNOTE_ERROR,
        /** Hides the mail, and blanks what replies quote of it. {@code UNHIDE} takes both back. */
        HIDE_QUOTES;

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** Whether it hides a mail or shows it again. */
        public boolean isOnVisibility() {
            return this == HIDE || this == HIDE_QUOTES || this == UNHIDE;
        }

        boolean addsNote() {
            return this == NOTE || this == NOTE_ERROR;
        }
    }

    /** Counted from 1, with both ends included. */
    public record PickedLines(int first, int last) {

        public PickedLines {
            if (first < 1 || last < first || last == Integer.MAX_VALUE) {
                throw new IllegalArgumentException("No mail has the lines " + first + " to " + last);
            }
        }
    }

    /** The owner's own words on a thread or an error. */
    public record Note(String text, Instant date) {
        public Note {
            date = date.truncatedTo(ChronoUnit.SECONDS);
        }
    }

    public Mark {
        if (action.addsNote() != (note != null)) {
            throw new IllegalArgumentException("A mark has a note if, and only if, its action adds one: " + action);
        }
    }

    public Mark(Action action, String messageId) {
        this(action, messageId, null, null);
    }

    public boolean isOnError() {
        return action == Action.NOTE_ERROR || action == Action.UNNOTE_ERROR;
    }
}
