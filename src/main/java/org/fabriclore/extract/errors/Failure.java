package org.fabriclore.extract.errors;

import java.util.List;

/**
 * One error in a text.
 *
 * @param id a hash of the signature
 * @param signature what names the failure, and nothing that varies between machines
 * @param title readable, and the same for every occurrence of the signature
 * @param line the error as printed: unwrapped, without quote marks and time stamps
 * @param start offset of its first character in the text
 * @param end offset just past its last character
 * @param frames the telling functions of its stack trace, innermost first
 * @param fallout whether it only follows from another failure in the text, as flushes follow a failed completion,
 *     or is a routine complaint beside a real failure
 * @param grave whether the tables know it for an error that stops work, or it caused such a one
 */
public record Failure(
        String id,
        String signature,
        String title,
        String line,
        int start,
        int end,
        List<String> frames,
        boolean fallout,
        boolean grave) {

    public Failure {
        frames = List.copyOf(frames);
    }

    /** Whether healthy machines print it too. */
    public boolean routine() {
        return HarmlessMessages.isIn(line);
    }

    /** Whether its program printed it at a level below warnings, such as INFO. That makes it routine. */
    public boolean informational() {
        return LogFormat.isAt(LogFormat.Level.QUIET, line);
    }

    /** Whether jobs often survive it. */
    public boolean warning() {
        return Causes.isWarning(signature) || (!grave && GeneralRule.warns(line));
    }

    /** Whether unrelated failures share this signature, as all segmentation faults do that come without a trace. */
    public boolean vague() {
        return KnownError.ALL.stream().anyMatch(known -> known.isVagueAs(signature));
    }
}
