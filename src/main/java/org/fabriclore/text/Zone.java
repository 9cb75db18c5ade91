package org.fabriclore.text;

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
    FOOTER
}
