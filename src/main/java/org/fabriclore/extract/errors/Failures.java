package org.fabriclore.extract.errors;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.text.Line;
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
        return distinct(ErrorScanner.of(Storms.thinned(text), Edition.CURRENT));
    }

    /**
     * The same for a text that is known to be output, as a paste is. Where nothing in it names a cause, a bare line of
     * failure counts too.
     */
    public static List<Failure> inLog(String log) {
        Text text = Storms.thinned(Text.of(log));
        List<Finding> findings = new ArrayList<>(ErrorScanner.of(text, Edition.CURRENT));
        List<Failure> named = distinct(findings);
        List<Failure> serious = named.stream()
                .filter(failure -> !failure.warning() && !failure.routine())
                .toList();
        if (serious.stream().anyMatch(failure -> !failure.fallout() && (failure.grave() || !failure.vague()))) {
            return named;
        }
        int end = serious.stream().mapToInt(Failure::start).min().orElse(log.length());
        Complaints.inLog(text, end, findings).ifPresent(findings::add);
        findings.sort(Comparator.comparingInt(Finding::start));
        return distinct(findings);
    }

    /** The one that stopped the job, or the warning that explains it. */
    public static Optional<Failure> leading(List<Failure> failures) {
        return Causes.leading(failures);
    }

    /**
     * For each id that the first release gave to an error in this text and that none has now, the id of that error.
     *
     * @param failures those of the text
     */
    public static Map<String, String> renamedIn(Text text, List<Failure> failures) {
        return failures.isEmpty() ? Map.of() : FormerIds.in(Storms.thinned(text), failures);
    }

    /** The name of the errno that the C library prints so, such as ENOMEM for "Cannot allocate memory". */
    public static Optional<String> errnoPrintedAs(String text) {
        return Errno.named(text);
    }

    /** The log with blanks for the later lines of each storm of one message. Offsets stay as they are. */
    public static String withoutStorms(String log) {
        return Storms.thinned(Text.of(log)).written();
    }

    /** Whether the line begins with a stamp or a launcher's label, or is in the format of a known family of programs. */
    public static boolean isLogged(String line) {
        Line read = Text.of(line).unlabelled().get(0);
        return read.stamped() || (read.start() > 0 && !read.quoted()) || LogFormat.opens(read.text());
    }

    private static List<Failure> distinct(List<Finding> findings) {
        boolean causeIsKnown = findings.stream().anyMatch(finding -> finding.standing() == Standing.KNOWN);
        boolean allRoutine = findings.stream().allMatch(finding -> finding.standing() == Standing.ROUTINE);
        List<String> superseded = findings.size() > 1 ? Causes.superseded(findings) : List.of();
        boolean hasCause = false;
        Map<String, Failure> distinct = new LinkedHashMap<>();
        for (Finding finding : findings) {
            Failure earlier = distinct.get(finding.name().signature());
            if (earlier == null) {
                boolean fallout = switch (finding.standing()) {
                    case KNOWN, WARNING, GENERAL -> false;
                    case FOLLOW_ON ->
                        causeIsKnown
                                || hasCause
                                || superseded.stream().anyMatch(finding.name().signature()::startsWith);
                    case ROUTINE -> !allRoutine;
                };
                hasCause |= !fallout && finding.standing() != Standing.WARNING;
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
        List<Finding> findings = ErrorScanner.ofMessage(text);
        boolean title = KnownError.ALL.stream().anyMatch(known -> known.mayTitle(text));
        if (LogFormat.mayTitle(text)) {
            return Optional.of(Name.of(text).id());
        }
        Name name = findings.stream()
                .filter(finding -> !title || finding.standing() != Standing.GENERAL)
                .min(Comparator.comparing(finding -> finding.standing() == Standing.FOLLOW_ON))
                .map(Finding::name)
                .orElseGet(() -> Name.of(text));
        return Optional.of(name.id());
    }
}
