package org.fabriclore.extract.errors;

import java.util.List;
import org.fabriclore.rules.RuleBook;

/** The complaints that healthy machines print too. */
final class HarmlessMessages {

    private static final List<String> PHRASES =
            RuleBook.rule("errors/words", "routine").items("items");

    private HarmlessMessages() {}

    static boolean isIn(String line) {
        return PHRASES.stream().anyMatch(line::contains) || LogFormat.isAt(LogFormat.Level.QUIET, line);
    }
}
