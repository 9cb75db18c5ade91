package org.fabriclore.extract.errors;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Finding.Standing;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;

/**
 * The error stack of MPICH, MVAPICH, Intel MPI or Cray MPICH: a head with the error's class, then frames from the MPI
 * call inwards. The innermost frame that says anything is the cause.
 *
 * @param errorClass the standard's name for a mistake of the caller's, or empty
 * @param cause what the innermost frame says, or empty
 * @param function the innermost one, or empty
 * @param line the head and that frame
 */
record ErrorStack(String errorClass, String cause, String function, String line, int lastLine) {

    private static final int MOST_LINES = 60;
    private static final Pattern HEAD =
            Pattern.compile("(?:Fatal error in \\w++: *+)?([A-Za-z_ !.]{5,60}), error stack:");
    private static final Pattern FRAME = Pattern.compile("(?:(?<!\\w)(\\w++)\\(\\d++\\)|\\(unknown\\)\\(\\))\\.*+: *+");

    /** A frame that only repeats the call, the class, or that the layer below failed. */
    private static final Pattern SAYS_NOTHING = Pattern.compile(
            "|P?MPIX?_\\w++\\(.*|(?:Other MPI|Internal MPI|Unknown) error(?: class|!)?|channel initialization failed|Failure during collective|fail failed");

    private static final Rule CLASSES = RuleBook.rule("errors/words", "mpich classes");

    /** The stack that begins in this message, if one does. People often paste one without its head. */
    static Optional<ErrorStack> at(Message message, Text lines) {
        String text = message.text();
        Matcher head = HEAD.matcher(text);
        if (text.contains("error stack") && head.find()) {
            return Optional.of(
                    below(head.group(), classOf(head.group(1).strip()), text.substring(head.end()), message, lines));
        }
        boolean headless = (text.startsWith("MPI") || text.startsWith("PMPI"))
                && FRAME.matcher(text).lookingAt()
                && FRAME.matcher(message.withRest()).results().count() > 1;
        return headless ? Optional.of(below("", "", text, message, lines)) : Optional.empty();
    }

    private static ErrorStack below(String head, String errorClass, String text, Message message, Text lines) {
        String innermost = innermostIn(text, "");
        String function = innermostFunction(text, "");
        int last = message.lastLine();
        for (int i = last + 1; i < Math.min(lines.size(), message.lastLine() + MOST_LINES) && i - last <= 2; i++) {
            String line = lines.get(i).text();
            if (line.contains("error stack")) {
                break;
            }
            if (FRAME.matcher(line).find()) {
                while (line.length() < Line.LONGEST
                        && Edition.CURRENT.joins(lines, i)
                        && !line.endsWith(":")
                        && !lines.get(i + 1).text().contains("error stack")) {
                    line += " " + lines.get(++i).text();
                }
                innermost = innermostIn(line, innermost);
                function = innermostFunction(line, function);
                last = i;
            }
        }
        return new ErrorStack(
                errorClass,
                FRAME.matcher(innermost).replaceFirst(""),
                function,
                (head + " " + innermost).strip(),
                last);
    }

    /** A mailer or a tracker may have run several frames into one line. */
    private static String innermostIn(String line, String soFar) {
        String innermost = soFar;
        List<MatchResult> frames = FRAME.matcher(line).results().toList();
        for (int i = 0; i < frames.size(); i++) {
            int end = i + 1 < frames.size() ? frames.get(i + 1).start() : line.length();
            if (!SAYS_NOTHING
                    .matcher(line.substring(frames.get(i).end(), end).strip())
                    .matches()) {
                innermost = line.substring(frames.get(i).start(), end).strip();
            }
        }
        return innermost;
    }

    private static String innermostFunction(String line, String soFar) {
        return FRAME.matcher(line)
                .results()
                .flatMap(frame -> Stream.ofNullable(frame.group(1)))
                .reduce(soFar, (outer, inner) -> inner);
    }

    private static String classOf(String words) {
        return CLASSES.settings().stream()
                .filter(row -> words.startsWith(row.value()))
                .map(row -> "MPI_ERR_" + row.key().toUpperCase(Locale.ROOT))
                .findFirst()
                .orElse("");
    }

    /** A stack that only lists functions leaves the cause to another message. */
    Standing standing() {
        return errorClass.isEmpty() && cause.isEmpty() ? Standing.FOLLOW_ON : Standing.KNOWN;
    }

    /** The name that Open MPI's report of the same mistake gets, else the cause's. Empty where the stack says only which call failed. */
    Optional<Name> name() {
        if (!errorClass.isEmpty()) {
            return Optional.of(Name.of("MPI error " + errorClass));
        }
        if (cause.isEmpty()) {
            return function.isEmpty() || function.matches("P?MPI_.*")
                    ? Optional.empty()
                    : Optional.of(Name.of("MPICH: error in " + function));
        }
        return ErrorScanner.ofMessage(cause).stream()
                .filter(finding -> finding.standing() == Standing.KNOWN)
                .map(Finding::name)
                .findFirst()
                .or(() -> Optional.of(Name.of("MPICH: " + Masks.gist(cause))));
    }
}
