package org.fabriclore.corpus;

import java.io.IOException;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mark as one line of the log. */
final class MarkLine {

    /** Lines about notes and quotes name this format, so that a version without them asks for an upgrade and calls none damaged. */
    static final int FORMAT_OF_NOTES = 2;

    private MarkLine() {}

    static String of(Mark mark) throws IOException {
        Map<String, String> fields = new HashMap<>();
        fields.put("action", mark.action().key());
        fields.put(mark.isOnError() ? "error_id" : "message_id", mark.messageId());
        fields.put("at", Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
        Mark.PickedLines lines = mark.lines();
        if (lines != null) {
            fields.put("first_line", Integer.toString(lines.first()));
            fields.put("last_line", Integer.toString(lines.last()));
        }
        Mark.Note note = mark.note();
        if (note != null) {
            fields.put("text", note.text());
            fields.put("at", note.date().toString());
        }
        int format = switch (mark.action()) {
            case ACCEPT, UNACCEPT, HIDE, UNHIDE -> 1;
            case NOTE, UNNOTE, NOTE_ERROR, UNNOTE_ERROR, HIDE_QUOTES -> FORMAT_OF_NOTES;
        };
        return FlatJson.line(format, fields);
    }

    /** Empty where the fields make no mark. */
    static Optional<Mark> read(Map<String, String> fields) {
        String id = fields.getOrDefault("message_id", fields.get("error_id"));
        String text = fields.get("text");
        try {
            Mark.Note note = text == null ? null : new Mark.Note(text, Instant.parse(fields.getOrDefault("at", "")));
            for (Mark.Action action : Mark.Action.values()) {
                if (id != null && action.key().equals(fields.get("action"))) {
                    return Optional.of(new Mark(action, id, linesIn(fields), action.addsNote() ? note : null));
                }
            }
            return Optional.empty();
        } catch (DateTimeParseException | IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static Mark.@Nullable PickedLines linesIn(Map<String, String> fields) {
        String first = fields.get("first_line");
        return first == null
                ? null
                : new Mark.PickedLines(
                        Integer.parseInt(first), Integer.parseInt(fields.getOrDefault("last_line", first)));
    }
}
