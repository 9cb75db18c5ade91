package org.fabriclore.extract.errors;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.fabriclore.text.Text;

/** Finds which of today's errors the ids of the first release mean, by reading the same text in both ways. */
final class FormerIds {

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
            Map.Entry<Integer, Finding> nearest = current.lowerEntry(old.end());
            if (nearest != null && nearest.getValue().end() > old.start()) {
                // Fallout has no page of its own, so its id leads to what it followed from.
                String id = nearest.getValue().name().id();
                renamed.putIfAbsent(old.name().id(), reported.contains(id) ? id : cause);
            }
        }
        return renamed;
    }
}
