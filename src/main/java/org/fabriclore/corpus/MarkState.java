package org.fabriclore.corpus;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The marks in force.
 *
 * @param accepted Message-IDs, latest first: of two in one thread, the later is the answer
 * @param choices one mark for each mail that was ever accepted, latest first. One that was taken back keeps its place
 *     as {@code UNACCEPT}, so that the choice which it replaced stays replaced
 * @param notes the marks of the notes that stand, oldest first
 * @param unquoted the hidden mails whose quotes are blanked too
 */
public record MarkState(
        List<String> accepted, Set<String> hidden, List<Mark> choices, List<Mark> notes, Set<String> unquoted) {

    @Deprecated
    @SuppressWarnings("InlineMeSuggester")
    public MarkState(List<String> accepted, Set<String> hidden) {
        this(
                accepted,
                hidden,
                accepted.stream().map(id -> new Mark(Mark.Action.ACCEPT, id)).toList(),
                List.of(),
                Set.of());
    }

    public static MarkState of(List<Mark> marks) {
        List<Mark> choices = new ArrayList<>();
        Set<String> hidden = new HashSet<>();
        Set<String> unquoted = new HashSet<>();
        List<Mark> notes = new ArrayList<>();
        for (Mark mark : marks) {
            String id = mark.messageId();
            switch (mark.action()) {
                case ACCEPT -> {
                    choices.removeIf(choice -> choice.messageId().equals(id));
                    choices.add(0, mark);
                }
                case UNACCEPT -> choices.replaceAll(choice -> choice.messageId().equals(id) ? mark : choice);
                case HIDE -> hidden.add(id);
                case HIDE_QUOTES -> {
                    hidden.add(id);
                    unquoted.add(id);
                }
                case UNHIDE -> {
                    hidden.remove(id);
                    unquoted.remove(id);
                }
                case NOTE, NOTE_ERROR -> notes.add(mark);
                case UNNOTE, UNNOTE_ERROR -> removeLatest(notes, mark);
            }
        }
        List<String> accepted =
                choices.stream().filter(MarkState::stands).map(Mark::messageId).toList();
        return new MarkState(
                accepted, Set.copyOf(hidden), List.copyOf(choices), List.copyOf(notes), Set.copyOf(unquoted));
    }

    /** The action that gives another mail the visibility of this one. */
    public Mark.Action visibilityOf(String messageId) {
        if (unquoted.contains(messageId)) {
            return Mark.Action.HIDE_QUOTES;
        }
        return hidden.contains(messageId) ? Mark.Action.HIDE : Mark.Action.UNHIDE;
    }

    /** The owner's choice of an answer among the mails of one thread. */
    public Optional<Mark> answerAmong(Collection<String> messageIds) {
        return choices.stream()
                .filter(choice -> messageIds.contains(choice.messageId()))
                .findFirst()
                .filter(MarkState::stands);
    }

    /** The notes on the thread that has these mails. */
    public List<Mark> notesOnMails(Collection<String> messageIds) {
        return notesOn(messageIds, false);
    }

    public List<Mark> notesOnErrors(Collection<String> errorIds) {
        return notesOn(errorIds, true);
    }

    private List<Mark> notesOn(Collection<String> ids, boolean onError) {
        return notes.stream()
                .filter(note -> note.isOnError() == onError && ids.contains(note.messageId()))
                .toList();
    }

    private static boolean stands(Mark choice) {
        return choice.action() == Mark.Action.ACCEPT;
    }

    private static void removeLatest(List<Mark> notes, Mark undo) {
        for (int i = notes.size() - 1; i >= 0; i--) {
            if (notes.get(i).isOnError() == undo.isOnError()
                    && notes.get(i).messageId().equals(undo.messageId())) {
                notes.remove(i);
                return;
            }
        }
    }
}
