package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;

/** Bounds the work on one text. Logs repeat themselves, and naming a message costs far more than finding it. */
final class Repeats {

    private static final int MOST_WORDINGS = 2000;
    private static final int MOST_VARIANTS = 20;
    private static final int MOST_READINGS = 200;
    private static final int CODE_REACH = 32;

    private final Set<String> seen = new HashSet<>();

    /** How often each wording that no table knows has been named. A storm repeats one with ever new numbers. */
    private final Map<List<String>, Integer> unknown = new HashMap<>();

    /** How often each known wording has been read. */
    private final Map<List<String>, Integer> known = new HashMap<>();

    /** Counts a known wording with the code after it, and tells whether one more adds nothing. */
    boolean isSpent(Message message, MatchResult match) {
        String text = message.withRest();
        String words = text.substring(match.start(), Math.min(text.length(), match.end() + CODE_REACH));
        List<String> wording = new ArrayList<>(StableWords.of(words));
        wording.add(match.groupCount() > 0 ? match.group(1) : "");
        return known.merge(wording, 1, Integer::sum) > MOST_READINGS;
    }

    /** Notes a message that no table knows, and tells whether it is worth naming. */
    boolean isNew(Message message) {
        return seen.add(message.text())
                && unknown.size() < MOST_WORDINGS
                && (unknown.isEmpty() || unknown.getOrDefault(StableWords.of(message.text()), 0) < MOST_VARIANTS);
    }

    void named(Message message) {
        unknown.merge(StableWords.of(message.text()), 1, Integer::sum);
    }
}
