package org.fabriclore.extract.errors;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fabriclore.text.Text;

/** Finds which of today's errors the ids of the first release mean, by reading the same text in both ways. */
final class FormerIds {

    private static final int MOST_COMPARED = 200;
    private static final int LONGEST_BLOCK = 2000;

    private FormerIds() {}

    static Map<String, String> in(Text text, List<Failure> failures) {
        Set<String> reported = failures.stream()
                .filter(failure -> !failure.fallout())
                .map(Failure::id)
                .collect(Collectors.toSet());
        List<Finding> gone = ErrorScanner.of(text, Edition.FIRST).stream()
                .filter(finding -> !reported.contains(finding.name().id()))
                .toList();
        if (gone.isEmpty()) {
            return Map.of();
        }
        NavigableMap<Integer, Finding> current = new TreeMap<>();
        ErrorScanner.of(text, Edition.CURRENT).forEach(finding -> current.putIfAbsent(finding.start(), finding));
        String cause = Causes.leading(failures).orElseThrow().id();
        Map<String, String> renamed = new HashMap<>();
        for (Finding old : gone) {
            // Fallout has no page of its own, so its id leads to what it followed from.
            successor(old, current)
                    .map(finding -> finding.name().id())
                    .ifPresent(id -> renamed.putIfAbsent(old.name().id(), reported.contains(id) ? id : cause));
        }
        return renamed;
    }

    /** What is found in that place now, or in an earlier printing of that line, or in the help block around it. */
    private static Optional<Finding> successor(Finding old, NavigableMap<Integer, Finding> current) {
        if (LogFormat.isAt(LogFormat.Level.FOREIGN, old.line())) {
            return Optional.empty();
        }
        Optional<Finding> above =
                Optional.ofNullable(current.lowerEntry(old.end())).map(Map.Entry::getValue);
        return above.filter(finding -> finding.end() > old.start())
                .or(() -> current.values().stream()
                        .limit(MOST_COMPARED)
                        .filter(finding -> old.line().contains(finding.line()))
                        .findFirst())
                .or(() -> above.filter(finding -> old.start() - finding.end() < LONGEST_BLOCK));
    }
}
