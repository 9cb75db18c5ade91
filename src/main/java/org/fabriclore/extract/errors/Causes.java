package org.fabriclore.extract.errors;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.text.Text;

/** Picks the error of a log that is worth looking up. */
final class Causes {

    /** Formats put the level after the family's name. */
    private static final Pattern NAMED_A_WARNING = Pattern.compile("[\\w ]{1,12} warning: ");

    private static final Pattern ERRNO = Pattern.compile(" \\(E[A-Z2]++\\)$");
    private static final Pattern ENDS_A_PROCESS = ErrorWords.phrases("ends a process");

    private static final List<KnownError> SUPERSEDING = KnownError.ALL.stream()
            .filter(known -> !known.supersedes().isEmpty())
            .toList();

    private Causes() {}

    /** The starts of the signatures that say less than one of these findings about the same event. */
    static List<String> superseded(List<Finding> findings) {
        return SUPERSEDING.stream()
                .filter(known -> findings.stream()
                        .anyMatch(finding -> known.mayTitle(finding.name().signature())))
                .flatMap(known -> known.supersedes().stream())
                .toList();
    }

    /** Logs are full of harmless complaints, so the first of the gravest leads, unless a warning before it explains it. */
    static Optional<Failure> leading(List<Failure> failures) {
        return failures.stream()
                .min(Comparator.comparingInt(Causes::rank))
                .map(failure -> failures.stream()
                        .filter(other -> other.start() < failure.start() && explains(other, failure))
                        .findFirst()
                        .orElse(failure));
    }

    /**
     * A failure is told first where it happens. So an unknown error is as grave as a known one below it, if both stand
     * in one run of lines, or if it ended a process.
     */
    static void raiseUnknown(List<Finding> above, Finding known, Text lines) {
        int runStart = lines.indexAt(known.start());
        for (int i = above.size() - 1; i >= 0; i--) {
            Finding finding = above.get(i);
            boolean inRun = Runs.areInOne(lines, lines.indexAt(finding.end() - 1), runStart);
            if (inRun) {
                runStart = lines.indexAt(finding.start());
            }
            if (finding.standing() == Standing.GENERAL
                    && !isOfOneFamily(finding, known)
                    && ((inRun && GeneralRule.saysOutright(finding.line()) && !addsNoErrno(finding, known))
                            || ENDS_A_PROCESS.matcher(finding.line()).find())) {
                above.set(i, finding.raised());
            }
        }
    }

    /** A known error with an errno says why it happened. A line above it with the same errno, or none, says no more. */
    private static boolean addsNoErrno(Finding unknown, Finding known) {
        Optional<String> errno = errnoOf(known);
        return errno.isPresent() && errnoOf(unknown).or(() -> errno).equals(errno);
    }

    private static Optional<String> errnoOf(Finding finding) {
        return ERRNO.matcher(finding.name().signature())
                .results()
                .map(MatchResult::group)
                .findFirst();
    }

    /** Within a family the levels already say which message is the more exact. */
    private static boolean isOfOneFamily(Finding one, Finding other) {
        String signature = one.name().signature();
        int colon = signature.indexOf(": ");
        return colon > 0
                && LogFormat.mayTitle(signature)
                && other.name().signature().regionMatches(0, signature, 0, colon + 1);
    }

    static boolean isWarning(String signature) {
        return NAMED_A_WARNING.matcher(signature).lookingAt()
                || warningsTitled(signature).findAny().isPresent();
    }

    private static int rank(Failure failure) {
        if (failure.fallout()) {
            return 4;
        }
        if (failure.vague()) {
            return failure.grave() ? 1 : 2;
        }
        if (failure.grave()) {
            return 0;
        }
        return failure.warning() ? 3 : GeneralRule.goesOn(failure.line()) ? 2 : 1;
    }

    private static boolean explains(Failure warning, Failure failure) {
        return warningsTitled(warning.signature()).anyMatch(known -> known.explains(failure.signature()));
    }

    private static Stream<KnownError> warningsTitled(String signature) {
        return KnownError.ALL.stream()
                .filter(known ->
                        known.kind() == KnownError.Kind.WARNING && known.title().equals(signature));
    }
}
