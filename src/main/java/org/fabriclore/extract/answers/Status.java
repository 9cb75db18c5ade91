package org.fabriclore.extract.answers;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far a thread got. */
public enum Status {
    /** The asker says that the problem is gone. */
    SOLVED,
    /** Somebody gave advice, which the asker neither confirmed nor turned down. */
    SUGGESTED,
    OPEN;

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
