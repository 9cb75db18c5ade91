package org.fabriclore.extract;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Why a thread counts as solved. */
public enum Basis {
    /** The owner of the archive accepted an answer. */
    OWNER,
    /** The asker says that the problem is gone. */
    ASKER,
    /** A maintainer applied a patch that fixes it. */
    APPLIED_PATCH;

    @JsonValue
    public String key() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
