package org.fabriclore.text;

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
public record Line(
        String text, int start, int width, boolean stamped, boolean quoted, boolean spaceBefore, boolean spaceAfter) {

    /** No message is longer; what follows on such a line is read as further lines. */
    public static final int LONGEST = 2000;

    static Line of(String whole, int from, int to, boolean dropLabels) {
        int marks = QuoteMarks.end(whole, from, to);
        int start = marks;
        while (start < to && ZonedLines.isSpace(whole.charAt(start))) {
            start++;
        }
        int end = to;
        while (end > start && ZonedLines.isSpace(whole.charAt(end - 1))) {
            end--;
        }
        String text = whole.substring(start, end).replace('\u00a0', ' ').replace('\t', ' ');
        int labels = dropLabels ? Stamps.afterLabels(text) : 0;
        text = text.substring(labels);
        int message = Stamps.afterTimes(text);
        boolean stamped = message > 0 || Stamps.namesSource(text);
        int written = to > from && whole.charAt(to - 1) == '\r' ? to - 1 : to;
        return new Line(
                text.substring(message),
                start + labels + message,
                written - from - labels,
                stamped,
                marks > from,
                start > (marks > from ? marks + 1 : from),
                end < written);
    }

    public int end() {
        return start + text.length();
    }

    /** Whether it begins as only a program's output or a command does. */
    public boolean isOutput() {
        return stamped || Shape.of(text) == Shape.OUTPUT;
    }

    public boolean isBlank() {
        return text.isEmpty();
    }
}
