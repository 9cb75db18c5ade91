package org.fabriclore.text;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** Finds diffs, diffstats and git trailers. The commit message between them stays own text. */
final class Patches {

    private static final Pattern HUNK = Pattern.compile("@@ -\\d+(?:,(\\d{1,7}))? \\+\\d+(?:,(\\d{1,7}))? @@");
    private static final Pattern STAT = Pattern.compile("\\S++(?: => \\S++)? ++\\| ++(?:\\d++ *+[-+!]*+|Bin.*)");
    private static final Pattern STAT_TOTAL = Pattern.compile("\\d+ files? changed.*");
    private static final Pattern TRAILER = Pattern.compile(
            "(?i:[a-z-]{2,30}-by|cc): .*(?:@| at |<).*|Fixes: \\p{XDigit}{7}.*|(?:Change-Id|base-commit): \\w+");
    private static final Pattern LINK = Pattern.compile("(?:Link|Closes|Message-I[Dd]|From|Cc|CC): .*");
    /** The fixed date in the first line of {@code git format-patch}. The headers below it open no quoted mail. */
    private static final String FORMAT_PATCH_DATE = " Mon Sep 17 00:00:00 2001";

    private static final int MAX_HEADERS = 4;

    private static final List<String> FILE_HEADERS =
            RuleBook.rule("text", "diff headers").quoted("items");

    private Patches() {}

    static void mark(ZonedLines lines) {
        for (int line = 0; line < lines.count(); ) {
            int end = lines.margin(line) == '>' ? line : end(lines, line);
            lines.claim(line, end, Zone.PATCH);
            if (end > line && lines.is(line - 1, "---")) {
                lines.mark(line - 1, Zone.PATCH);
            }
            line = Math.max(end, line + 1);
        }
    }

    /** The end of the piece of a patch that starts at this line, or the line itself. */
    private static int end(ZonedLines lines, int line) {
        if (lines.margin(line) == '@') {
            return hunkEnd(lines, line);
        }
        if (lines.ends(line, FORMAT_PATCH_DATE)) {
            int end = line + 1;
            while (end < line + MAX_HEADERS && lines.free(end) && !lines.starts(end, "Subject: ")) {
                end++;
            }
            return end;
        }
        if (opensFile(lines, line)) {
            int end = line + 1;
            while (isFileHeader(lines, end)) {
                end++;
            }
            return end;
        }
        if (isStat(lines, line) || (lines.is(line, "---") && lines.in(lines.previous(line), Zone.PATCH))) {
            return line + 1;
        }
        return isTrailer(lines, line) ? line + 1 : line;
    }

    private static boolean isFileHeader(ZonedLines lines, int line) {
        for (String header : FILE_HEADERS) {
            if (lines.starts(line, header)) {
                return true;
            }
        }
        return false;
    }

    private static boolean opensFile(ZonedLines lines, int line) {
        return switch (lines.margin(line)) {
            case 'd' ->
                lines.starts(line, "diff --git ") || (lines.starts(line, "diff -") && isFileHeader(lines, line + 1));
            case 'I' -> lines.starts(line, "Index: ") && isFileHeader(lines, line + 1);
            case '-' -> lines.starts(line, "--- ") && lines.starts(line + 1, "+++ ");
            default -> false;
        };
    }

    private static boolean isStat(ZonedLines lines, int line) {
        char last = lines.last(line);
        if (last == ')' || last == 'd') {
            return Character.isDigit(lines.first(line)) && lines.matches(line, STAT_TOTAL);
        }
        if (last == '+' || last == '-' || (lines.in(line - 1, Zone.PATCH) && lines.indent(line) == 1)) {
            return lines.matches(line, STAT)
                    || lines.starts(line, "create mode ")
                    || lines.starts(line, "delete mode ");
        }
        return false;
    }

    private static boolean isTrailer(ZonedLines lines, int line) {
        if (!Character.isLetter(lines.margin(line))) {
            return false;
        }
        String head = lines.head(line);
        int space = head.indexOf(' ');
        if (space < 1 || head.charAt(space - 1) != ':') {
            return false;
        }
        boolean amongTrailers = lines.in(line - 1, Zone.PATCH);
        if (head.regionMatches(true, 0, "cc:", 0, 3) && !amongTrailers && !lines.blank(line - 1)) {
            return false; // A header of a quoted mail.
        }
        return lines.matches(line, TRAILER)
                || (lines.matches(line, LINK)
                        && (amongTrailers
                                || (lines.matches(line + 1, TRAILER) && !head.startsWith("From"))
                                || (line == 0 && head.startsWith("From") && lines.blank(1))));
    }

    /**
     * The counts in a hunk's header say where it ends, so text straight after a patch is not lost in it. Mailers wrap
     * lines and authors trim hunks, so the counts are a limit and the margin has the last word.
     */
    private static int hunkEnd(ZonedLines lines, int header) {
        Matcher counts = HUNK.matcher(lines.head(header));
        if (!counts.lookingAt()) {
            return header;
        }
        int before = counts.group(1) == null ? 1 : Integer.parseInt(counts.group(1));
        int after = counts.group(2) == null ? 1 : Integer.parseInt(counts.group(2));
        int line = header + 1;
        for (; line < lines.count(); line++) {
            char margin = lines.margin(line);
            boolean counting = before > 0 || after > 0;
            if (margin == '+' || margin == '-') {
                if ((lines.is(line, "--") && before <= 0)
                        || opensFile(lines, line)
                        || lines.starts(line, Footers.NEXT_PART)
                        || (lines.rule(line, 10) && !counting)) {
                    break;
                }
                before -= margin == '-' ? 1 : 0;
                after -= margin == '+' ? 1 : 0;
            } else if (counting && ZonedLines.isSpace(margin)) {
                before--;
                after--;
            } else if (margin != '\\' && !(counting && isWrapped(lines, line))) {
                break;
            }
        }
        return line;
    }

    private static boolean isWrapped(ZonedLines lines, int line) {
        return lines.margin(line) != '@'
                && lines.margin(line) != '>'
                && !opensFile(lines, line)
                && !lines.blank(line - 1)
                && "+- \t".indexOf(lines.margin(line + 1)) >= 0;
    }
}
