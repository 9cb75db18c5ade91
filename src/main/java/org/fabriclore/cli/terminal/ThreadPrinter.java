package org.fabriclore.cli.terminal;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.extract.Basis;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.search.paste.Extraction;
import org.fabriclore.search.thread.FixView;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.search.thread.ThreadView;
import org.fabriclore.text.Zone;
import org.jspecify.annotations.Nullable;

/** Prints one thread, or what was extracted from one text. */
public record ThreadPrinter(Terminal terminal) {
    private static final int LONGEST_UNFOLDED_QUOTE = 4;

    /** Long quotes, signatures and footers are folded, unless {@code whole}. */
    public void print(ThreadView thread, boolean whole) {
        terminal.line(Styled.bold(thread.title()), " ", Styled.of(thread.status()));
        terminal.line(Styled.dim(String.join(", ", thread.lists()) + " · " + ResultPrinter.day(thread.date()) + " · "
                + ResultPrinter.count(thread.mails().size(), "mail")));
        notes(thread.notes());
        quote(thread.status() == Status.SOLVED ? "Fix" : "Advice", thread.answer());
        if (!fixHoldsConfirmation(thread)) {
            quote(thread.basis() == Basis.APPLIED_PATCH ? "Applied" : "Confirmed", thread.evidence());
        }
        terminal.line();
        for (FixView fix : thread.fixes()) {
            terminal.line("Patch    ", Styled.bold(fix.title()));
            terminal.line("         ", fix.progress(), ": ", Styled.link(fix.url()));
        }
        thread.fixedReports()
                .forEach(link -> terminal.line(
                        "Report   ",
                        link.other().title(),
                        " ",
                        Styled.link(link.other().url())));
        thread.errors().stream()
                .filter(error -> !error.fallout())
                .map(ThreadView.PlacedError::title)
                .distinct()
                .forEach(title -> terminal.line("Error    ", Styled.bad(title)));
        thread.setups()
                .forEach(setup -> setup(setup.outcome(), setup.facts().stream().map(ThreadView.PlacedFact::value)));
        for (MailView mail : thread.mails()) {
            terminal.line();
            terminal.line(
                    Styled.bold("── " + (mail.author().isEmpty() ? "Unknown author" : mail.author())),
                    " · ",
                    ResultPrinter.day(mail.date()),
                    mail.answer() ? Styled.good(" · answer") : "",
                    " · ",
                    Styled.link(mail.shortUrl()));
            mail.blocks()
                    .forEach(block -> block(mail.body().substring(block.start(), block.end()), block.zone(), whole));
            mail.attachments().forEach(file -> terminal.line(Styled.dim("[attached: " + file.name() + "]")));
        }
        if (!thread.related().isEmpty()) {
            terminal.line();
            terminal.line(Styled.bold("Related"));
            thread.related()
                    .forEach(other -> terminal.line(
                            "  ", Styled.dim(other.threadId()), " ", other.title(), " ", Styled.of(other.status())));
        }
    }

    void notes(List<OwnerNote> notes) {
        for (OwnerNote note : notes) {
            terminal.line(Styled.notable("Owner's note"), Styled.dim(" of " + ResultPrinter.day(note.date())));
            note.text().lines().forEach(line -> terminal.line("    ", line));
        }
    }

    public void print(Extraction found) {
        found.facts().stream()
                .sorted(Comparator.comparing(Fact::kind))
                .map(fact -> List.of(fact.kind().label(), fact.value()))
                .distinct()
                .forEach(fact ->
                        terminal.line(Styled.dim(String.format(Locale.ROOT, "%-11s", fact.get(0))), fact.get(1)));
        for (Failure error : found.errors()) {
            terminal.line(
                    Styled.dim(error.fallout() ? "Fallout    " : "Error      "),
                    Styled.bad(error.title()),
                    Styled.dim("  (" + error.id() + ")"));
        }
        found.setups()
                .forEach(setup -> setup(setup.outcome(), setup.facts().stream().map(Fact::value)));
        if (found.facts().isEmpty() && found.errors().isEmpty()) {
            terminal.line("No facts and no errors were found.");
        }
    }

    /** An asker who found the fix alone often tells and confirms it in one sentence. */
    private static boolean fixHoldsConfirmation(ThreadView thread) {
        ThreadView.Quote fix = thread.answer();
        ThreadView.Quote confirmation = thread.evidence();
        return fix != null && confirmation != null && fix.text().contains(confirmation.text());
    }

    private void setup(Outcome outcome, Stream<String> values) {
        Styled verdict = outcome == Outcome.WORKS
                ? Styled.good("works")
                : outcome == Outcome.FAILS ? Styled.bad("fails") : Styled.dim("outcome unknown");
        terminal.line("Setup    ", values.distinct().collect(Collectors.joining(", ")), ": ", verdict);
    }

    private void quote(String label, ThreadView.@Nullable Quote quote) {
        if (quote != null) {
            terminal.line();
            terminal.line(
                    Styled.good(label),
                    quote.author().isEmpty() ? "" : " by " + quote.author(),
                    ": ",
                    Styled.link(quote.url()));
            quote.text().lines().forEach(line -> terminal.line("    ", line));
        }
    }

    private void block(String text, Zone zone, boolean whole) {
        boolean own = zone == Zone.PROSE || zone == Zone.LOG || zone == Zone.PATCH;
        long lines = text.lines().count();
        if (own || whole || (zone == Zone.QUOTE && lines <= LONGEST_UNFOLDED_QUOTE)) {
            text.lines().forEach(line -> terminal.line(own ? line : Styled.dim(line)));
        } else {
            terminal.line(Styled.dim("[" + zone.key() + ", " + ResultPrinter.count(lines, "line") + "]"));
        }
    }
}
