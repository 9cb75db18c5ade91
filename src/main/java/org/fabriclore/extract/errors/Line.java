package org.fabriclore.extract.errors;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of a text, without its quote marks, time stamps and outer spaces.
 *
 * @param start offset of {@code text} in the whole
 * @param width length of the line as it was written
 * @param stamped whether it begins as only a program's output does: with a time, a process in brackets or a device
 * @param quoted whether quote marks stood before it
 * @param spaceBefore whether white space stood before the text, beyond the one that follows a quote mark
 * @param spaceAfter whether white space followed it
 */
record Line(
        String text, int start, int width, boolean stamped, boolean quoted, boolean spaceBefore, boolean spaceAfter) {

    /** No message is longer; what follows on such a line is read as further lines. */
    static final int LONGEST = 2000;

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

    static Line of(String whole, int from, int to) {
        int start = from;
        int afterMarks = from;
        while (start < to && (isSpace(whole.charAt(start)) || isQuoteMark(whole, start, to))) {
            start++;
            afterMarks = isSpace(whole.charAt(start - 1)) ? afterMarks : start + 1;
        }
        int end = to;
        while (end > start && isSpace(whole.charAt(end - 1))) {
            end--;
        }
        String text = whole.substring(start, end).replace('\u00a0', ' ').replace('\t', ' ');
        int message = afterStamps(text);
        boolean stamped = message > 0
                || (isEarly(text, '[') && PROCESS.matcher(text).lookingAt())
                || (isEarly(text, ':') && DEVICE.matcher(text).lookingAt());
        int written = to > from && whole.charAt(to - 1) == '\r' ? to - 1 : to;
        return new Line(
                text.substring(message),
                start + message,
                written - from,
                stamped,
                afterMarks > from,
                start > afterMarks,
                end < written);
    }

    int end() {
        return start + text.length();
    }

    boolean isBlank() {
        return text.isEmpty();
    }

    private static int afterStamps(String text) {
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
                && (isDigit(text.charAt(at + 1)) || isDigit(text.charAt(at + 5)) || isDigit(text.charAt(at + 4)));
    }

    private static boolean isEarly(String text, char mark) {
        int at = text.indexOf(mark);
        return at >= 0 && at < 80;
    }

    private static boolean isQuoteMark(String whole, int at, int to) {
        char c = whole.charAt(at);
        return c == '>' || (c == '|' && (at + 1 == to || " |>".indexOf(whole.charAt(at + 1)) >= 0));
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || c == '\u00a0';
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
