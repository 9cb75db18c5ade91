package org.fabriclore.extract.errors;

import java.util.List;

/** A failure before it is known how it stands to the others in its text. */
record Finding(Name name, String line, int start, int end, List<String> frames, Standing standing) {

    enum Standing {
        /** A table knows it, or it caused one that a table knows. */
        KNOWN,
        /** A table or its own words say that jobs survive it. */
        WARNING,
        /** The general rule found it. */
        GENERAL,
        /** It is printed after failures of every kind. */
        FOLLOW_ON,
        /** Healthy machines print it too. */
        ROUTINE
    }

    Finding raised() {
        return new Finding(name, line, start, end, frames, Standing.KNOWN);
    }

    Failure toFailure(boolean fallout) {
        return new Failure(
                name.id(),
                name.signature(),
                name.title(),
                line,
                start,
                end,
                frames,
                fallout,
                standing == Standing.KNOWN);
    }
}
