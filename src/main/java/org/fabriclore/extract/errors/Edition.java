package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.fabriclore.text.Text;

/**
 * A way to read errors. Ids are shared links, so the way of the first release stays: {@link FormerIds} reads each mail
 * in it too, to learn which of today's errors an old id means.
 */
enum Edition {
    /** Line by line, with the wordings of known.ini. */
    FIRST,
    /** With all wordings, without launchers' labels, and by each family's format. */
    CURRENT;

    /** Each is built at first use, as only indexing needs the first edition's. */
    private static final Map<Edition, Wordings> WORDINGS = new ConcurrentHashMap<>();

    Wordings wordings() {
        return WORDINGS.computeIfAbsent(
                this,
                edition -> edition == FIRST
                        ? new Wordings(KnownError.RELEASED, List.of())
                        : new Wordings(
                                KnownError.ALL,
                                Stream.of(LogFormat.cues(), HelpBlocks.OPENINGS, ErrorWords.list("weak cues"))
                                        .flatMap(List::stream)
                                        .toList()));
    }

    /** Whether the line after this one is the rest of it. */
    boolean joins(Text lines, int index) {
        if (this == FIRST) {
            return Wraps.continues(lines, index);
        }
        return Wraps.announcesNext(lines, index) || (Wraps.continues(lines, index) && !Wraps.isComplete(lines, index));
    }
}
