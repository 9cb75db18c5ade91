package org.fabriclore.extract.patches;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What the graph of reports and patches says about one thread.
 *
 * @param fixes for a report the patches that fix it, and for a thread of patches those of them that are fixes; the
 *     best first
 * @param reports the reports that its patches fix
 * @param repeatedErrors the errors that it has only because it posts a patch again, which count with the best posting
 */
public record Connections(List<Fix> fixes, List<FixedReport> reports, List<String> repeatedErrors) {

    public static final Connections NONE = new Connections(List.of(), List.of(), List.of());

    /** A patch of this thread, and the first mail of a report that it fixes. */
    public record FixedReport(String patchKey, String threadId, String mailKey) {}

    /** Whether a thread has the same status, answer and errors under both, so that it need not be indexed again. */
    public boolean actsLike(Connections other, boolean report) {
        return telling(report).equals(other.telling(report)) && repeatedErrors.equals(other.repeatedErrors);
    }

    /** The fix that answers the thread. A patch that nobody took is advice for a report, and no answer to itself. */
    public Optional<Fix> answer(boolean report) {
        return fixes.stream().findFirst().filter(fix -> report || fix.applied() != null);
    }

    private List<List<Object>> telling(boolean report) {
        return Stream.concat(
                        answer(report).stream(),
                        fixes.stream().filter(fix -> !fix.errors().isEmpty()))
                .map(fix -> List.<Object>of(fix.summary(), fix.errors(), Optional.ofNullable(fix.applied())))
                .toList();
    }
}
