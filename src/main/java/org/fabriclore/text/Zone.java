package org.fabriclore.text;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a run of lines in a body is. */
public enum Zone {
    /** The author's own sentences. */
    PROSE,
    /** Somebody else's text, with the line that introduces it. */
    QUOTE,
    /** Program output, commands and configuration. */
    LOG,
    /** A diff with its diffstat, or source code. */
    PATCH,
    SIGNATURE,
    /** What the list software appended. */
    FOOTER;

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
