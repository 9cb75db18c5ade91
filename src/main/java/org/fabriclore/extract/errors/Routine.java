package org.fabriclore.extract.errors;

import java.util.List;

/** The complaints that healthy machines print too. */
final class Routine {

    private static final List<String> PHRASES = Table.list("routine.txt");

    private Routine() {}

    static boolean isIn(String line) {
        return PHRASES.stream().anyMatch(line::contains);
    }
}
