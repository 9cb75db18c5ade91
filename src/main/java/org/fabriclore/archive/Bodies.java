package org.fabriclore.archive;

/** Repairs to the text of a mail that are the same in every format. */
final class Bodies {

    private Bodies() {}

    static String unixLines(String text) {
        String lines = text.indexOf('\r') < 0
                ? text
                : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
        return lines.replace("\0", "").replace("\uFEFF", "");
    }

    /** Drops the blank lines around a text. Its first line keeps its indent. */
    static String trim(String text) {
        int first = 0;
        while (first < text.length() && Character.isWhitespace(text.charAt(first))) {
            first++;
        }
        return text.substring(text.lastIndexOf('\n', first) + 1).stripTrailing();
    }

    /** In an archive's text {@code >From } is an escape, or, next to another quoted line, a quotation. */
    static String unescapeFromLines(String text) {
        if (!text.contains(">From ")) {
            return text;
        }
        String[] lines = text.split("\n", -1);
        for (int i = 0; i < lines.length; i++) {
            if (lines[i].startsWith(">From ") && !isQuoted(lines, i - 1) && !isQuoted(lines, i + 1)) {
                lines[i] = lines[i].substring(1);
            }
        }
        return String.join("\n", lines);
    }

    private static boolean isQuoted(String[] lines, int at) {
        return at >= 0 && at < lines.length && lines[at].startsWith(">") && !lines[at].startsWith(">From ");
    }

    /** Joins the soft line breaks of format=flowed (RFC 3676). */
    static String reflow(String text, boolean deleteSpace) {
        StringBuilder out = new StringBuilder(text.length());
        int openDepth = -1;
        boolean patch = false;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            int depth = 0;
            while (depth < line.length() && line.charAt(depth) == '>') {
                depth++;
            }
            String words = line.substring(line.startsWith(" ", depth) ? depth + 1 : depth);
            boolean signature = words.equals("-- ");
            // The blank context lines of a patch end in a space without flowing.
            patch |= line.startsWith("@@ -");
            if (depth != openDepth || signature) {
                out.append(openDepth >= 0 ? "\n" : "").append(line, 0, depth > 0 ? line.length() - words.length() : 0);
            }
            boolean soft = words.endsWith(" ") && !signature && !(patch && words.isBlank());
            out.append(words, 0, words.length() - (soft && deleteSpace ? 1 : 0)).append(soft ? "" : "\n");
            openDepth = soft ? depth : -1;
        }
        return out.toString();
    }
}
