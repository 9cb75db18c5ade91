package org.fabriclore.text;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** Finds what list software adds. Each kind has a known shape, so text after a footer is still the author's. */
final class Footers {

    static final String NEXT_PART = "-------------- next part --";

    private static final Pattern LIST_NAME = Pattern.compile("\\S++ mailing list(?: .*)?");
    private static final Pattern LIST_DETAIL =
            Pattern.compile("(?i)\\S++(?: at \\S++)?|.*(?:listinfo|unsubscribe|majordomo|mailto:).*");
    private static final List<String> STUB =
            RuleBook.rule("text", "attachment stub").quoted("items");

    private Footers() {}

    static void mark(ZonedLines lines) {
        for (int line = 0; line < lines.count(); line++) {
            if (!lines.free(line)) {
                continue;
            }
            int end = end(lines, line);
            if (end > line) {
                boolean ruled = lines.rule(line - 1, 2);
                lines.claim(ruled ? line - 1 : line, end, Zone.FOOTER);
            }
        }
    }

    private static int end(ZonedLines lines, int line) {
        if (lines.starts(line, NEXT_PART)
                || lines.ends(line, " was scrubbed...")
                || lines.starts(line, "Skipped content of type ")) {
            int end = line + 1;
            while (isStub(lines, end)) {
                end++;
            }
            return end;
        }
        if (lines.starts(line, "[[alternative ")) {
            return line + 1;
        }
        if (lines.starts(line, "To unsubscribe from this ")
                || lines.starts(line, "You received this message because you are subscribed")) {
            return lines.paragraphEnd(line);
        }
        if (lines.last(line - 1) == '_' && lines.matches(line, LIST_NAME)) {
            int end = line + 1;
            while (end < line + 5 && lines.free(end) && lines.matches(end, LIST_DETAIL)) {
                end++;
            }
            return end;
        }
        return line;
    }

    private static boolean isStub(ZonedLines lines, int line) {
        return STUB.stream().anyMatch(start -> lines.starts(line, start));
    }
}
