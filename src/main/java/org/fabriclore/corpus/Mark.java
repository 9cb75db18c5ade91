package org.fabriclore.corpus;

import java.util.Locale;

/** The owner's correction of the machine, for one mail. */
public record Mark(Action action, String messageId) {

    public enum Action {
        ACCEPT,
        UNACCEPT,
        HIDE,
        UNHIDE;

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
