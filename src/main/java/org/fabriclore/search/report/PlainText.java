package org.fabriclore.search.report;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.errors.Advice;
import org.fabriclore.search.cluster.CheckedState;
import org.fabriclore.search.cluster.PastedSystem;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.SystemComparison;

/** Builds a text in which every line taken from mail begins with "> ", so that none can pass for the program's own. */
public final class PlainText {
    private final StringBuilder text = new StringBuilder();

    /** The program's own words. Whatever they hold stays on one line. */
    public PlainText line(String own) {
        text.append(own.replaceAll("[\\p{Cc}\\p{Cf}\\v&&[^\\t]]", " ").stripTrailing())
                .append('\n');
        return this;
    }

    public PlainText quote(String mail) {
        for (String line : mail.stripTrailing().split("\\R", -1)) {
            line("> " + line);
        }
        return this;
    }

    /** The paste's leading error, its system and the faults in its state, each with what to do. */
    public PlainText diagnosis(Matches matches) {
        List<Matches.PastedError> leading =
                matches.errors().stream().filter(Matches.PastedError::leading).toList();
        for (Matches.PastedError error : leading) {
            line("Error: " + error.title()).line("  " + error.line());
            if (error.advice() != null) {
                advice(error.advice());
            }
            notes(error.notes());
        }
        if (leading.isEmpty()) {
            line("Error: none was recognised.");
        }
        String system = PastedSystem.inWords(matches.facts());
        line("").line("System: " + (system.isEmpty() ? "not stated." : system));
        if (!PastedSystem.isNamedIn(matches.facts())) {
            line("  To print it, run on a node: " + PastedSystem.COMMAND);
        }
        for (CheckedState check : matches.checks()) {
            line("").line("Check: " + check.title());
            check.line().lines().forEach(printed -> line("  " + printed));
            advice(check.advice());
            check.threads().forEach(thread -> line("  Named as the cause in " + thread.url()));
        }
        return this;
    }

    /** A thread's standing, link and subject, and how its system compares. */
    public PlainText heading(int number, Result thread) {
        String match =
                thread.match() == null ? "" : thread.match() == Result.Match.SAME ? "same error, " : "only similar, ";
        String day = thread.date() == null ? "" : ", " + LocalDate.ofInstant(thread.date(), ZoneOffset.UTC);
        line("").line(number + ". " + thread.url() + " (" + match
                + thread.status().key() + day + ")");
        quote("Subject: " + thread.title());
        SystemComparison compared = thread.compared();
        if (compared != null && !compared.systemSame().isEmpty()) {
            line("Same system: " + compared.same());
        }
        if (compared != null && !compared.systemDiffers().isEmpty()) {
            line("Differs: " + compared.differences());
        }
        return notes(thread.notes());
    }

    public PlainText answer(Status status, String url, String words) {
        return line((status == Status.SOLVED ? "Fix: " : "Unconfirmed advice: ") + url)
                .quote(words);
    }

    public PlainText notes(List<OwnerNote> notes) {
        notes.forEach(note -> line("Note by the archive's owner: " + note.text()));
        return this;
    }

    private void advice(Advice advice) {
        line("  " + advice.meaning());
        advice.checkFirst().forEach(step -> line("  - " + step));
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
