package org.fabriclore.text;

/** Finds output between two marker lines, which is output however much of it reads like prose. */
final class FramedOutput {

    /** Open MPI frames its help messages with rows of 74 dashes. Mailers wrap them at 70. */
    private static final int HELP_WIDTH = 70;

    private static final int MAX_HELP_LINES = 60;
    /** The kernel's sanitizers frame their reports with rows of 66 equals signs. */
    private static final int REPORT_WIDTH = 50;

    private static final int MAX_REPORT_LINES = 300;
    private static final String FENCE = "```";

    private FramedOutput() {}

    static void mark(ZonedLines lines) {
        for (int line = 0; line < lines.count(); line++) {
            if (!lines.free(line)) {
                continue;
            }
            switch (lines.first(line)) {
                case '-' -> lines.claim(line, helpEnd(lines, line), Zone.LOG);
                case '`' -> lines.claim(line, fenceEnd(lines, line), Zone.LOG);
                case '=' -> markReport(lines, line);
                default -> {}
            }
        }
    }

    static boolean inHelp(Text text, int index) {
        String rule = "-".repeat(HELP_WIDTH);
        for (int above = index;
                above >= Math.max(0, index - MAX_HELP_LINES)
                        && text.zoneAt(text.get(above).start()) == Zone.LOG;
                above--) {
            if (text.get(above).text().startsWith(rule)) {
                return true;
            }
        }
        return false;
    }

    private static int helpEnd(ZonedLines lines, int top) {
        if (!lines.rule(top, HELP_WIDTH) || lines.blank(top + 1)) {
            return top;
        }
        for (int line = top + 1; line < top + MAX_HELP_LINES && isOpen(lines, line); line++) {
            if (lines.first(line) == '-' && lines.rule(line, HELP_WIDTH)) {
                return lines.rule(line + 1, 1) && lines.width(line + 1) < 6 ? line + 2 : line + 1;
            }
        }
        return cutHelpEnd(lines, top);
    }

    /** People paste half a message. Straight under other output, it lasts until the author speaks again. */
    private static int cutHelpEnd(ZonedLines lines, int top) {
        if (!lines.free(top - 1) || Shape.of(lines.head(top - 1)) == Shape.SENTENCE || !followsOutput(lines, top)) {
            return top;
        }
        int end = top;
        for (int line = top + 1; line < top + MAX_HELP_LINES && isOpen(lines, line); line++) {
            if (Shape.isPersonal(lines.head(line))) {
                break;
            }
            end = lines.free(line) && !lines.free(line + 1) ? line + 1 : end;
        }
        return end;
    }

    private static boolean followsOutput(ZonedLines lines, int top) {
        for (int line = top - 1; line >= top - 4 && lines.free(line); line--) {
            if (lines.first(line) == '[' && Shape.of(lines.head(line)) == Shape.OUTPUT) {
                return true;
            }
        }
        return false;
    }

    private static int fenceEnd(ZonedLines lines, int top) {
        if (!lines.starts(top, FENCE) || lines.head(top).indexOf('`', FENCE.length()) >= 0) {
            return top;
        }
        for (int line = top + 1; line < top + MAX_REPORT_LINES && isOpen(lines, line); line++) {
            if (lines.ends(line, FENCE)) {
                return line + 1;
            }
        }
        return top;
    }

    /** A report points at the bad address with a quote mark, so it takes back lines that have a zone. */
    private static void markReport(ZonedLines lines, int top) {
        if (!lines.starts(top + 1, "BUG: ") || !lines.rule(top, REPORT_WIDTH)) {
            return;
        }
        for (int line = top + 1; line < top + MAX_REPORT_LINES; line++) {
            if (lines.first(line) == '=' && lines.rule(line, REPORT_WIDTH)) {
                for (int inside = top; inside <= line; inside++) {
                    lines.mark(inside, Zone.LOG);
                }
                return;
            }
            if (!isOpen(lines, line) && !lines.starts(line, ">ffff")) {
                return;
            }
        }
    }

    private static boolean isOpen(ZonedLines lines, int line) {
        return lines.free(line) || lines.blank(line);
    }
}
