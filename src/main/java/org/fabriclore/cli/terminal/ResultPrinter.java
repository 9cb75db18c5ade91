package org.fabriclore.cli.terminal;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.answers.Status;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.knowledge.Stats;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Result;
import org.jspecify.annotations.Nullable;

/** Prints lists of threads. */
public record ResultPrinter(Terminal terminal) {
    private static final int FACET_VALUES = 5;
    private static final String INDENT = "    ";

    public void print(SearchResults found, int offset) {
        Optional.ofNullable(found.notice()).ifPresent(notice -> terminal.line(Styled.notable(notice)));
        Optional.ofNullable(found.didYouMean()).ifPresent(query -> terminal.line("Did you mean: ", Styled.bold(query)));
        Optional.ofNullable(found.explanation()).ifPresent(why -> terminal.line(Styled.notable(why)));
        results(found.results(), offset, found.total(), found.nearInMeaning());
        found.loosen()
                .forEach(hint -> terminal.line(
                        "Without --", hint.facet().key().replace('_', '-'), ": ", count(hint.total(), "thread")));
        facets(found.facets(), List.of(Facet.HCA, Facet.OFED, Facet.DISTRO, Facet.MPI, Facet.STATUS));
    }

    public void print(Matches found, int offset) {
        for (Matches.PastedError error : found.errors()) {
            String note = error.fallout()
                    ? ", follows from another"
                    : error.threads() > 0 ? ", " + count(error.threads(), "thread") : "";
            terminal.line(
                    error.leading() ? "Error:  " : "Also:   ",
                    Styled.bad(error.title()),
                    Styled.dim("  (" + error.id() + note + ")"));
            new ThreadPrinter(terminal).notes(error.notes());
            if (error.leading() && error.advice() != null) {
                terminal.line("Means:  ", error.advice().meaning());
                error.advice().checkFirst().forEach(check -> terminal.line("Check:  ", check));
            }
        }
        new ClusterPrinter(terminal).print(found);
        if (found.explanation() != null) {
            terminal.line(Styled.notable(found.explanation()));
        } else if (found.errors().isEmpty()) {
            terminal.line(Styled.notable("No error was recognised in the text."));
        } else if (found.errors().stream().anyMatch(error -> error.leading() && error.vague())) {
            terminal.line(Styled.notable(
                    "Failures of many kinds print this. Add the lines before it, or its stack trace, to find yours."));
        } else if (!found.anySame()) {
            terminal.line(Styled.notable(
                    "No thread has the same error." + (found.total() > 0 ? " These are only similar." : "")));
        }
        terminal.line();
        results(found.results(), offset, found.total(), found.nearInMeaning());
    }

    public void print(Stats stats) {
        terminal.line(
                Styled.bold(count(stats.mails(), "mail") + " in " + count(stats.threads(), "thread")),
                ", with ",
                count(stats.errors(), "distinct error"));
        if (stats.unread() > 0) {
            terminal.line("Files or parts of files in the corpus that could not be read as mail: ", stats.unread());
        }
        List<FacetValue> years = stats.facets().getOrDefault(Facet.YEAR, List.of());
        if (!years.isEmpty()) {
            terminal.line(
                    Styled.dim("Years      "),
                    years.get(0).value(),
                    " to ",
                    years.get(years.size() - 1).value());
        }
        facets(stats.facets(), Facet.ofSystemsAfter(Facet.LIST, Facet.STATUS, Facet.KIND));
    }

    public static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String day(@Nullable Instant date) {
        return date == null
                ? "undated"
                : LocalDate.ofInstant(date, ZoneOffset.UTC).toString();
    }

    private void results(List<Result> results, int offset, int total, List<String> nearInMeaning) {
        int rank = offset;
        for (Result result : results) {
            Result.Match match = result.match();
            Object verdict = nearInMeaning.contains(result.threadId())
                    ? Styled.dim(" [near in meaning]")
                    : match == null
                            ? ""
                            : match == Result.Match.SAME ? Styled.good(" [same error]") : Styled.dim(" [similar]");
            terminal.line(
                    String.format(Locale.ROOT, "%2d. ", ++rank),
                    Styled.bold(result.title()),
                    " ",
                    Styled.of(result.status()),
                    verdict);
            details(result);
            rank += result.reposts().size();
            terminal.line();
        }
        terminal.line(
                total == 0
                        ? "No thread matches."
                        : rank - offset == total || results.isEmpty()
                                ? count(total, "thread")
                                : (offset + 1) + "-" + rank + " of " + count(total, "thread"));
    }

    private void details(Result result) {
        Stream<String> about = Stream.of(
                result.threadId(),
                result.author(),
                day(result.date()),
                String.join(", ", result.lists()),
                count(result.mails(), "mail"));
        terminal.line(
                INDENT,
                Styled.dim(Stream.concat(about, result.system().stream().map(ThreadCard.Tag::value))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" · "))));
        Result.Comparison why = result.why();
        if (why != null) {
            terminal.line(Styled.marked(INDENT + "yours:    ", why.yours(), why.yourDifferences()));
            terminal.line(Styled.marked(INDENT + "archived: ", why.archived(), why.archivedDifferences()));
        } else if (!result.snippet().isEmpty()) {
            terminal.line(Styled.marked(INDENT, result.snippet(), result.highlights()));
        }
        new ClusterPrinter(terminal).print(result.compared(), INDENT);
        // For a paste, the notes on its errors are above the results.
        result.notes().stream()
                .filter(note -> note.errorId() == null || result.match() == null)
                .forEach(note -> terminal.line(
                        INDENT,
                        Styled.notable("Note: "),
                        String.join(" ", note.text().lines().toList())));
        Result.Answer answer = result.answer();
        if (answer != null) {
            terminal.line(
                    INDENT,
                    result.status() == Status.SOLVED ? Styled.good("Fix: ") : Styled.notable("Advice: "),
                    answer.patch() == null ? "" : answer.patch() + ". ",
                    answer.text());
        }
        if (!result.reposts().isEmpty()) {
            terminal.line(
                    INDENT,
                    Styled.dim("Also posted in "
                            + result.reposts().stream().map(Result::threadId).collect(Collectors.joining(", "))));
        }
        terminal.line(INDENT, Styled.link(result.url()));
    }

    private void facets(Map<Facet, List<FacetValue>> facets, List<Facet> shown) {
        for (Facet facet : shown) {
            List<FacetValue> all = facets.getOrDefault(facet, List.of());
            Set<String> products = all.stream()
                    .filter(value -> value.parent() == null)
                    .map(FacetValue::value)
                    .collect(Collectors.toSet());
            // A product's series tell more than its bare name.
            String values = all.stream()
                    .filter(value -> value.parent() == null
                            ? all.stream().noneMatch(other -> value.value().equals(other.parent()))
                            : products.contains(value.parent()))
                    .sorted(Comparator.comparingInt(FacetValue::count).reversed())
                    .limit(facet == Facet.LIST ? all.size() : FACET_VALUES)
                    .map(value -> value.label() + " (" + value.count() + ")")
                    .collect(Collectors.joining(", "));
            if (!values.isEmpty()) {
                terminal.line(Styled.dim(String.format(Locale.ROOT, "%-11s", facet.label())), values);
            }
        }
    }
}
