package org.fabriclore.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What loggers put before a message: a time, a process or a device. People do not write these. */
final class Stamps {

    private static final String CLOCK = "\\d\\d:\\d\\d:\\d\\d(?:[.,]\\d+)?";
    private static final String SYSLOG_SOURCE = "(?: [\\w.-]+ (?:kernel:|(?=[\\w./()-]+(?:\\[\\d+\\])?:)))?";
    private static final Pattern STAMP = Pattern.compile("(?:<\\d>)?\\[ *\\d+\\.\\d{3,9}\\]|\\[ *[TC]\\d+\\]|kernel:"
            + "|kern +:\\w+ *:|\\[\\w{3} \\w{3} +\\d+ " + CLOCK
            + " \\d{4}\\]|\\[ *\\w{3}\\d+ \\d\\d:\\d\\d\\]|\\[ +\\+[\\d.]+\\]"
            + "|[A-Z][a-z]{2} +\\d\\d? " + CLOCK + "(?: \\d{6} \\[\\w+\\](?: 0x\\w+)? ->| \\d{4}|" + SYSLOG_SOURCE + ")"
            + "|\\[?\\d{4}[-/]\\d\\d[-/]\\d\\d[T ]" + CLOCK + "(?:Z|[+-]\\d\\d:?\\d\\d)?\\]?" + SYSLOG_SOURCE
            + "|\\[" + CLOCK + "\\]");
    private static final Pattern PROCESS = Pattern.compile(
            "\\[[\\w.-]+:[\\w:]*\\d *[\\]:]|(?:\\[[\\w.-]+\\])?\\[\\[?\\d+,\\d+[\\],]|\\[\\d+->\\d+\\]|[\\w.-]+:\\d+:\\d+ \\[\\d+\\] "
                    + "|\\[[\\w:.-]+@[\\w.-]+\\] |\\[\\d+:[\\w.-]+\\]|\\[\\d+\\] (?:Abort:|MPI startup)|ib(?:warn|panic): \\[\\d");

    /** The kernel names a device by its driver and its PCI address, or by its interface. */
    private static final Pattern DEVICE = Pattern.compile(
            "\\w+ \\p{XDigit}{4}:\\p{XDigit}\\p{XDigit}:\\p{XDigit}+\\.\\d[: ]|(?:ib|eth)\\d+: |(?:infiniband|nvme|scsi) \\w+\\d: ");

    /** What launchers and containers put before each line of a program that they run, and what frames it in a terminal. */
    private static final Pattern LABEL =
            Pattern.compile("(?:\\[\\d+,\\d+\\])?<std(?:out|err)>:|\\[\\d+,\\d+\\](?= ?\\[)"
                    + "|\\[(?:rank|default)\\d+\\]:|\\d{1,5}:(?= |$)|\\[\\d+\\](?= (?!Abort:|MPI startup|DAPL)|$)"
                    + "|\\([\\w. -]{0,40}pid=\\d+[^)]{0,60}\\)|[\\w.-]+[_-]\\d+ +\\||\\[pod/[\\w./-]+\\]|std(?:out|err) [FP](?= |$)|│"
                    + "|\\e\\[[\\d;]*m|(?:[A-Z][a-z]{2} ){2} ?\\d\\d? " + CLOCK + " \\d{4}(?=\\[)|:(?= \\[)|\\|(?= )"
                    + "|[a-z][\\w.-]*\\d: (?=\\[[\\w.-]+:|\\[rank|[\\w.-]+:\\d+:\\d+ |[\\w.]+Error: |Traceback|-{70})"
                    + "|\\d{1,3}(?:\\.\\d{1,3}){3}:(?= |$)");

    private static final int MOST_LABELS = 6;
    private static final int LONGEST_PREFIX = 160;

    private Stamps() {}

    /** Where the line begins that the program itself printed: after the last label, and the times between labels. */
    static int afterLabels(String text) {
        int end = 0;
        Matcher label = LABEL.matcher(text).useTransparentBounds(true);
        for (int i = 0; i < MOST_LABELS; i++) {
            int at = afterTimes(text, end);
            if (!label.region(at, Math.min(text.length(), at + LONGEST_PREFIX)).lookingAt()) {
                break;
            }
            end = afterSpaces(text, label.end());
        }
        return end;
    }

    /** Whether the text, which has no time stamp, begins with the process or the device that printed it. */
    static boolean namesSource(String text) {
        return (isEarly(text, '[') && PROCESS.matcher(text).lookingAt())
                || (isEarly(text, ':') && DEVICE.matcher(text).lookingAt());
    }

    /** Where the message begins, after any time stamps. */
    static int afterTimes(String text) {
        return afterTimes(text, 0);
    }

    private static int afterTimes(String text, int from) {
        int at = from;
        while (mayBeStamp(text, at)) {
            Matcher stamp = STAMP.matcher(text).region(at, Math.min(text.length(), at + LONGEST_PREFIX));
            if (!stamp.lookingAt()) {
                break;
            }
            at = afterSpaces(text, stamp.end());
        }
        return at;
    }

    private static int afterSpaces(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) == ' ') {
            at++;
        }
        return at;
    }

    /** Keeps the pattern away from prose: a stamp has a bracket first, or a digit among its first characters. */
    private static boolean mayBeStamp(String text, int at) {
        if (text.startsWith("[", at) || text.startsWith("kern", at)) {
            return true;
        }
        return text.length() > at + 14
                && (Character.isDigit(text.charAt(at + 1))
                        || Character.isDigit(text.charAt(at + 5))
                        || Character.isDigit(text.charAt(at + 4)));
    }

    private static boolean isEarly(String text, char mark) {
        int at = text.indexOf(mark);
        return at >= 0 && at < 80;
    }
}
