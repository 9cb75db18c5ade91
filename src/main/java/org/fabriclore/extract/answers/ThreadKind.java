package org.fabriclore.extract.answers;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What the first mail of a thread is for. */
public enum ThreadKind {
    /** A failure report or a question. */
    PROBLEM,
    PATCH,
    ANNOUNCEMENT,
    DISCUSSION;

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
