package org.fabriclore.search.paste;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.fabriclore.catalog.OwnWords;
import org.fabriclore.catalog.Sighting;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.search.paste.PasteClues.Clue;
import org.fabriclore.search.query.Sought;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.results.Result;
import org.fabriclore.search.results.Snippet;
import org.fabriclore.search.snapshot.Snapshot;

/** Says why a thread was found for a paste: which of its lines is nearest to one of the user's. */
final class Evidence {

    /** The share of their words that two lines must have in common to be shown side by side. */
    private static final float ALIKE = 0.5f;

    private static final int LONGEST_LINE = 400;
    private static final int OPENING = 2000;
    private static final int LINES_SOUGHT = 3;
    private static final int FRAMES_SOUGHT = 5;
    private static final int MOST_PLACES_A_MAIL = 4;

    /** One of the user's lines and an archived one. The line number is 0 where it is not known. */
    private record Pair(Clue yours, String archived, float likeness, String errorId, String mailKey, int line) {

        float worth() {
            return likeness * yours.weight();
        }
    }

    private final Snapshot snapshot;
    private final Permalinks links;
    private final PasteClues paste;
    private final List<Clue> sought;
    private final Highlighter highlighter;

    Evidence(Snapshot snapshot, Permalinks links, PasteClues paste) {
        this.snapshot = snapshot;
        this.links = links;
        this.paste = paste;
        sought = Stream.concat(
                        paste.lines().stream().limit(LINES_SOUGHT),
                        paste.frames().stream()
                                .filter(clue -> clue.line().role() == LogLine.Role.FRAME)
                                .limit(FRAMES_SOUGHT))
                .toList();
        highlighter = new Highlighter(Sought.wordsOf(String.join(" ", paste.words())));
    }

    Result about(ThreadCard thread) throws IOException {
        List<Sighting> sightings = snapshot.catalog().findings().sightings(thread.id());
        Optional<Pair> same = paste.sought().flatMap(error -> sameAs(error, sightings));
        if (same.isPresent()) {
            return result(thread, Result.Match.SAME, same.get());
        }
        Optional<Pair> reported = best(amongErrors(sightings));
        if (reported.isPresent()) {
            return result(thread, Result.Match.SIMILAR, reported.get());
        }
        List<OwnWords> mails = snapshot.catalog().findings().words(thread.id());
        List<Pair> pairs = amongLines(mails);
        return best(pairs)
                .map(pair -> result(thread, Result.Match.SIMILAR, pair))
                .orElseGet(() ->
                        Result.of(thread, snippet(thread, mails, pairs), links).matched(Result.Match.SIMILAR, null));
    }

    /** Where no line is alike: the nearest that there is, else the start of the thread. */
    private Snippet snippet(ThreadCard thread, List<OwnWords> mails, List<Pair> pairs) {
        Optional<Pair> nearest = pairs.stream().max(Comparator.comparing(Pair::worth));
        if (nearest.isPresent()) {
            return Snippet.of(nearest.get().mailKey(), nearest.get().archived(), highlighter);
        }
        String opening = mails.isEmpty() ? "" : mails.get(0).text();
        return Snippet.of(thread.firstKey(), opening.substring(0, Math.min(opening.length(), OPENING)), highlighter);
    }

    /** Of equal pairs the first stays, so that the mail which reported an error wins over those that repeat it. */
    private static Optional<Pair> best(List<Pair> pairs) {
        return pairs.stream().filter(pair -> pair.likeness() >= ALIKE).max(Comparator.comparing(Pair::worth));
    }

    private static Optional<Pair> sameAs(Failure error, List<Sighting> sightings) {
        Clue yours = new Clue(LogLine.of(error), 1);
        return sightings.stream()
                .filter(seen -> !seen.failure().fallout() && seen.failure().id().equals(error.id()))
                .findFirst()
                .map(seen -> pair(yours, LogLine.of(seen.failure()), seen));
    }

    private List<Pair> amongErrors(List<Sighting> sightings) {
        List<Pair> pairs = new ArrayList<>();
        for (Sighting seen : sightings) {
            LogLine archived = LogLine.of(seen.failure());
            paste.lines().forEach(yours -> pairs.add(pair(yours, archived, seen)));
        }
        return pairs;
    }

    private static Pair pair(Clue yours, LogLine archived, Sighting seen) {
        return new Pair(
                yours,
                archived.text(),
                yours.line().likeness(archived),
                seen.failure().id(),
                seen.mailKey(),
                seen.line());
    }

    /** Reads only the lines that hold a function of the user's trace, or the longest word of one of their lines. */
    private List<Pair> amongLines(List<OwnWords> mails) {
        List<Pair> pairs = new ArrayList<>();
        for (Clue yours : sought) {
            String needle = needleOf(yours.line());
            for (OwnWords mail : mails) {
                for (LogLine line : linesWith(needle, mail.text())) {
                    pairs.add(new Pair(yours, line.text(), yours.line().likeness(line), "", mail.mailKey(), 0));
                }
            }
        }
        return pairs;
    }

    private static String needleOf(LogLine line) {
        if (line.function() != null) {
            return line.function();
        }
        String word = line.words().stream()
                .max(Comparator.comparingInt(String::length))
                .orElseThrow();
        int at = line.text().toLowerCase(Locale.ROOT).indexOf(word);
        return at < 0 || at + word.length() > line.text().length()
                ? word
                : line.text().substring(at, at + word.length());
    }

    private static List<LogLine> linesWith(String needle, String text) {
        List<LogLine> lines = new ArrayList<>();
        for (int at = text.indexOf(needle); at >= 0 && lines.size() < MOST_PLACES_A_MAIL; ) {
            int start = Math.max(text.lastIndexOf('\n', at) + 1, at - LONGEST_LINE);
            int newline = text.indexOf('\n', at);
            int end = Math.min(newline < 0 ? text.length() : newline, at + LONGEST_LINE);
            lines.addAll(LogLine.in(text, start, end));
            at = text.indexOf(needle, end);
        }
        return lines;
    }

    private Result result(ThreadCard thread, Result.Match match, Pair pair) {
        String yours = Snippet.oneLine(pair.yours().line().text(), LONGEST_LINE);
        String archived = Snippet.oneLine(pair.archived(), LONGEST_LINE);
        Differences differences = Differences.between(yours, archived);
        String url =
                pair.line() == 0 ? links.mail(pair.mailKey()) : links.lines(pair.mailKey(), pair.line(), pair.line());
        return Result.of(thread, Snippet.of(pair.mailKey(), archived, highlighter), links)
                .matched(
                        match,
                        new Result.Comparison(
                                pair.errorId(), yours, differences.left(), archived, differences.right(), url));
    }
}
