package org.fabriclore.extract.errors;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.text.Text;

/** Finds the errors in a mail or a pasted log. Time is linear in the text, and any thread may call. */
public final class Failures {

    private static final Pattern ID = Pattern.compile("[0-9a-f]{" + Name.ID_LENGTH + "}");

    private Failures() {}

    public static List<Failure> in(String text) {
        return in(Text.of(text));
    }

    /** The distinct failures, in the order of the text, with fallout last. */
    public static List<Failure> in(Text text) {
        List<Finding> findings = ErrorScanner.of(text);
        boolean causeIsKnown = findings.stream().anyMatch(finding -> finding.standing() == Standing.KNOWN);
        boolean allRoutine = findings.stream().allMatch(finding -> finding.standing() == Standing.ROUTINE);
        boolean hasCause = false;
        Map<String, Failure> distinct = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Failure earlier = distinct.get(finding.name().signature());
            if (earlier == null) {
                boolean fallout = switch (finding.standing()) {
                    case KNOWN, WARNING, GENERAL -> false;
                    case FOLLOW_ON -> causeIsKnown || hasCause;
                    case ROUTINE -> !allRoutine;
                };
                hasCause |= !fallout;
                distinct.put(finding.name().signature(), finding.toFailure(fallout));
            } else if (earlier.frames().size() < finding.frames().size() / 2) {
                // A report often names its error in the first line, and shows it in full further down.
                distinct.put(finding.name().signature(), finding.toFailure(earlier.fallout()));
            }
        }
        dropUntraced(distinct);
        return distinct.values().stream()
                .sorted(Comparator.comparing(Failure::fallout))
                .toList();
    }

    /** "Soft lockup" in a sentence and "Soft lockup in poll_cq" in the log below it are one error. */
    private static void dropUntraced(Map<String, Failure> bySignature) {
        for (Failure failure : List.copyOf(bySignature.values())) {
            if (!failure.frames().isEmpty() && !failure.fallout()) {
                String place = " in " + failure.frames().get(0);
                if (failure.signature().endsWith(place)) {
                    bySignature.remove(
                            failure.signature().substring(0, failure.signature().length() - place.length()));
                }
            }
        }
    }

    /** The id that a typed value stands for: an id itself, or an error's text. Empty for a blank. */
    public static Optional<String> idOf(String typed) {
        String text = typed.strip().replace('…', '*');
        if (text.isEmpty() || ID.matcher(text).matches()) {
            return Optional.of(text).filter(id -> !id.isEmpty());
        }
        // Prefix "kernel:" so that the text is read as a log line.
        List<Finding> findings = ErrorScanner.of(Text.of("kernel: " + text));
        boolean title = KnownError.ALL.stream().anyMatch(known -> known.mayTitle(text));
        Name name = findings.stream()
                .filter(finding -> !title || finding.standing() != Standing.GENERAL)
                .min(Comparator.comparing(finding -> finding.standing() == Standing.FOLLOW_ON))
                .map(Finding::name)
                .orElseGet(() -> Name.of(text));
        return Optional.of(name.id());
    }
}
