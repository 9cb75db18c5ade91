package org.fabriclore.extract.errors;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks the error of a log that is worth looking up. */
final class Causes {

    /** Formats put the level after the family's name. */
    private static final Pattern NAMED_A_WARNING = Pattern.compile("[\\w ]{1,12} warning: ");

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
        return failure.grave() ? 0 : failure.warning() ? 3 : 1;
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
