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

    private Stamps() {}

    /** Whether the text, which has no time stamp, begins with the process or the device that printed it. */
    static boolean namesSource(String text) {
        return (isEarly(text, '[') && PROCESS.matcher(text).lookingAt())
                || (isEarly(text, ':') && DEVICE.matcher(text).lookingAt());
    }

    /** Where the message begins, after any time stamps. */
    static int afterTimes(String text) {
        int at = 0;
        while (mayBeStamp(text, at)) {
            Matcher stamp = STAMP.matcher(text).region(at, Math.min(text.length(), at + 160));
            if (!stamp.lookingAt()) {
                break;
            }
            at = stamp.end();
            while (at < text.length() && text.charAt(at) == ' ') {
                at++;
            }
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
