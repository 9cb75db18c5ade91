package org.fabriclore.extract.setups;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What the writer says happened with a setup. */
public enum Outcome {
    FAILS,
    WORKS,
    UNKNOWN;

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    Outcome opposite() {
        return switch (this) {
            case FAILS -> WORKS;
            case WORKS -> FAILS;
            case UNKNOWN -> UNKNOWN;
        };
    }
}
