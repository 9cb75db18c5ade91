package org.fabriclore.extract.answers;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** How far a thread got. */
public enum Status {
    /** The problem is gone, by the word of the asker, a maintainer or the owner. */
    SOLVED,
    /** Somebody gave advice or a patch, which the asker neither confirmed nor turned down. */
    SUGGESTED,
    OPEN;

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
