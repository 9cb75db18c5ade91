package org.fabriclore.search.paste;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.extract.errors.LogLine.Role;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * What is worth looking for in a pasted text. Its size is bounded, however long the text.
 *
 * @param errors the distinct errors, first failure first
 * @param leading the one that the results are ranked for
 * @param counted those of the errors that count: all, unless one was picked
 * @param lines the telling lines, weightiest first
 * @param frames the lines of its stack traces, the leading error's first
 */
record PasteClues(
        List<Failure> errors, Optional<Failure> leading, List<Failure> counted, List<Clue> lines, List<Clue> frames) {

    record Clue(LogLine line, float weight) {}

    private static final int MOST_ERRORS = 20;
    private static final int MOST_LINES = 12;
    private static final int MOST_FRAMES = 100;

    /** Whoever pastes no more lines than these asks about them, even if they are only information. */
    private static final int FEW_LINES = 2;

    /** Of a long log, only this many characters either side of the leading error are read line by line. */
    private static final int REACH = 32_000;

    /** With {@code pick}, the id of one of its errors, the others count for nothing. */
    static PasteClues of(String text, @Nullable String pick) {
        List<Failure> all = withoutRoutine(Failures.inLog(text), text);
        String id = pick == null ? null : Failures.renamedIn(Text.of(text), all).getOrDefault(pick, pick);
        Optional<Failure> picked = Stream.of(pick, id)
                .flatMap(wanted -> all.stream().filter(error -> error.id().equals(wanted)))
                .findFirst();
        Optional<Failure> leading = picked.or(() -> Failures.leading(all));
        List<Failure> errors = Stream.concat(all.stream().limit(MOST_ERRORS - 1), leading.stream())
                .distinct()
                .toList();
        List<Failure> counted = Stream.concat(leading.stream(), picked.isPresent() ? Stream.of() : errors.stream())
                .distinct()
                .toList();
        List<LogLine> lines = picked.isPresent()
                ? traceOf(picked.get(), all, text)
                : around(leading.map(Failure::start).orElse(text.length()), text);
        List<Clue> telling = telling(counted, lines);
        List<Clue> frames = frames(lines, leading.map(Failure::start).orElse(0));
        return new PasteClues(errors, leading, counted, telling, frames);
    }

    /** The error that a thread must report to be called the same. */
    Optional<Failure> sought() {
        return leading.filter(error -> !error.vague());
    }

    /** The words that best stand for the whole paste. */
    List<String> words() {
        Stream<String> words = lines.isEmpty() ? functions() : lines.get(0).line().words().stream();
        return words.distinct().toList();
    }

    /** The telling functions, weightiest first. */
    Stream<String> functions() {
        return frames.stream()
                .filter(clue -> clue.line().role() != Role.PLUMBING)
                .sorted(Comparator.comparing(Clue::weight).reversed())
                .flatMap(clue -> Stream.ofNullable(clue.line().function()))
                .distinct();
    }

    /** A routine complaint counts only where nothing else in the paste looks like trouble. */
    private static List<Failure> withoutRoutine(List<Failure> errors, String text) {
        List<Failure> serious =
                errors.stream().filter(error -> !error.routine()).toList();
        if (!serious.isEmpty() || errors.isEmpty()) {
            return serious;
        }
        List<LogLine> lines = around(text.length(), text);
        return lines.stream().allMatch(line -> line.role() == Role.OTHER)
                ? errors.stream()
                        .filter(error -> lines.size() <= FEW_LINES || !error.informational())
                        .toList()
                : List.of();
    }

    private static List<LogLine> around(int offset, String text) {
        int from = offset <= REACH ? 0 : text.indexOf('\n', offset - REACH) + 1;
        return LogLine.in(text, Math.min(from, offset), Math.min(text.length(), offset + REACH));
    }

    private static List<LogLine> traceOf(Failure error, List<Failure> all, String text) {
        int end = all.stream()
                .filter(other -> other.start() > error.start()
                        && !other.fallout()
                        && !other.frames().isEmpty())
                .mapToInt(Failure::start)
                .min()
                .orElse(text.length());
        return error.frames().isEmpty()
                ? List.of()
                : LogLine.in(text, error.start(), Math.min(end, error.start() + REACH)).stream()
                        .filter(LogLine::isFrame)
                        .toList();
    }

    private static List<Clue> telling(List<Failure> errors, List<LogLine> lines) {
        List<Clue> clues = new ArrayList<>();
        for (Failure error : errors) {
            float weight = clues.isEmpty() ? 1 : error.fallout() ? Ranking.FALLOUT : Ranking.OTHER_ERROR;
            clues.add(new Clue(LogLine.of(error), error.frames().isEmpty() ? weight : weight * Ranking.HEAD_OF_TRACE));
        }
        boolean alone =
                errors.stream().allMatch(Failure::fallout) && lines.stream().noneMatch(LogLine::isFrame);
        Stream<Clue> others = lines.stream()
                .filter(line ->
                        line.role() == Role.TROUBLE || (lines.size() == 1 && errors.isEmpty() && !line.isFrame()))
                .map(line -> new Clue(line, alone ? 1 : Ranking.TROUBLE));
        Set<List<String>> wordings = new HashSet<>();
        return Stream.concat(clues.stream(), others)
                .filter(clue -> !clue.line().words().isEmpty()
                        && wordings.add(clue.line().words()))
                .limit(MOST_LINES)
                .toList();
    }

    private static List<Clue> frames(List<LogLine> lines, int from) {
        List<LogLine> ordered =
                new ArrayList<>(lines.stream().filter(LogLine::isFrame).toList());
        ordered.sort(Comparator.comparing(line -> line.start() < from));
        List<Clue> clues = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        int depth = 0;
        for (LogLine line : ordered) {
            boolean certain = line.role() == Role.FRAME;
            // A trace can hold more plumbing than there is room for.
            if (clues.size() < (certain ? MOST_FRAMES : MOST_FRAMES / 2) && seen.add(line.text())) {
                // The function that crashed is printed as a guess, above the first that is certain.
                float worth = line.role() == Role.PLUMBING
                        ? Ranking.PLUMBING_FRAME
                        : certain || depth == 0 ? 1 : Ranking.GUESSED_FRAME;
                clues.add(new Clue(line, worth / (1 + depth / Ranking.HALF_DEPTH)));
                depth += certain ? 1 : 0;
            }
        }
        return clues;
    }
}
