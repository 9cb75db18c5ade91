package org.fabriclore.text;

/** Reads the marks that mailers put before a quoted line. Whose words a marked line holds is for its zone to say. */
final class QuoteMarks {

    private QuoteMarks() {}

    /** The offset just past the last mark in the margin of a line, or its start where it has none. */
    static int end(String text, int lineStart, int lineEnd) {
        int end = lineStart;
        for (int at = lineStart;
                at < lineEnd && (ZonedLines.isSpace(text.charAt(at)) || isMark(text, at, lineEnd));
                at++) {
            end = ZonedLines.isSpace(text.charAt(at)) ? end : at + 1;
        }
        return end;
    }

    /** The text with a blank for every mark. */
    static String blanked(String text) {
        if (text.indexOf('>') < 0 && text.indexOf('|') < 0) {
            return text;
        }
        StringBuilder blanked = new StringBuilder(text);
        int inner = text.indexOf(" > ");
        for (int start = 0, end; start < text.length(); start = end + 1) {
            end = text.indexOf('\n', start);
            end = end < 0 ? text.length() : end;
            int margin = end(text, start, end);
            for (int at = start; at < margin; at++) {
                blanked.setCharAt(at, ' ');
            }
            // Where line breaks are lost, the marks stand within the line. One alone is a comparison or a redirection.
            for (int first = -1; inner >= 0 && inner < end; inner = text.indexOf(" > ", inner + 2)) {
                if (first >= 0) {
                    blanked.setCharAt(first + 1, ' ');
                    blanked.setCharAt(inner + 1, ' ');
                } else if (inner >= margin) {
                    first = inner;
                }
            }
        }
        return blanked.toString();
    }

    /** A bar that touches its text draws a tree or a table. */
    private static boolean isMark(String text, int at, int lineEnd) {
        char c = text.charAt(at);
        return c == '>' || (c == '|' && (at + 1 == lineEnd || " |>".indexOf(text.charAt(at + 1)) >= 0));
    }
}
