package org.fabriclore.extract.errors;

import java.util.List;

/** The complaints that healthy machines print too. */
final class HarmlessMessages {

    private static final List<String> PHRASES = ErrorWords.list("routine");

    private HarmlessMessages() {}

    static boolean isIn(String line) {
        return PHRASES.stream().anyMatch(line::contains) || LogFormat.isAt(LogFormat.Level.QUIET, line);
    }
}
