package org.fabriclore.text;

import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** Finds quotes that have a mark on every line, with the line that says who wrote them. */
final class MarkedQuotes {

    private static final Pattern INITIALS = Pattern.compile("[\\p{L}.-]{1,20}>(?: .*)?");
    /** An attribution and its quote, where the line breaks are lost. */
    private static final Pattern RUN_TOGETHER = Pattern.compile(" wrote: >");

    /** A longer line is likely to run on into the reply. */
    private static final int MAX_RUN_TOGETHER = 400;

    private static final Pattern R_INPUT = RuleBook.rule("text", "R input").pattern();
    private static final Pattern R_OUTPUT = RuleBook.rule("text", "R output").pattern();

    private final ZonedLines lines;
    /** Whether the mail has quoted somebody yet. Until it has, a {@code >} before code is a prompt. */
    private boolean quoting;
    /** A bar marks a quote only in a mail that has put one under an attribution; elsewhere it draws a table. */
    private boolean bars;
    /** Emacs quotes with initials, as in {@code AB> text}, under a heading that starts with five marks. */
    private boolean initials;

    private MarkedQuotes(ZonedLines lines) {
        this.lines = lines;
    }

    static void mark(ZonedLines lines) {
        new MarkedQuotes(lines).mark();
    }

    private void mark() {
        for (int line = 0; line < lines.count(); line++) {
            bars |= lines.margin(line) == '|' && Attributions.above(lines, line) >= 0;
            if (!isMarked(line) || isEscapedFrom(line)) {
                continue;
            }
            int end = line + 1;
            while (isMarked(end) || isWrapped(end)) {
                end++;
            }
            int attribution = Attributions.above(lines, line);
            if (attribution < 0 && isSession(line, end)) {
                lines.claim(line, end, Zone.LOG);
            } else {
                lines.claim(attribution < 0 ? line : attribution, end, Zone.QUOTE);
                quoting = true;
            }
            line = end - 1;
        }
    }

    private boolean isMarked(int line) {
        if (!lines.free(line)) {
            return false;
        }
        if (lines.first(line) == '>') {
            initials |= lines.starts(line, ">>>>> ") && lines.ends(line, "writes:");
            return lines.indent(line) <= 4 || quoting;
        }
        if (lines.starts(line, "On ") && lines.width(line) < MAX_RUN_TOGETHER && lines.holds(line, RUN_TOGETHER)) {
            return true;
        }
        return (bars && lines.margin(line) == '|') || (initials && lines.matches(line, INITIALS));
    }

    /** Mailbox files put a mark before an author's own "From ". A quote would have a space after the mark. */
    private boolean isEscapedFrom(int line) {
        return lines.starts(line, ">From ") && (lines.first(line + 1) != '>' || lines.starts(line + 1, "> "));
    }

    /** The last word or two of a long quoted line, which a mailer has moved to a line of its own. */
    private boolean isWrapped(int line) {
        return lines.free(line)
                && lines.width(line) <= 24
                && lines.width(line - 1) + lines.width(line) >= 72
                && lines.first(line - 1) == '>'
                && lines.first(line + 1) == '>'
                && (!Character.isUpperCase(lines.first(line)) || Character.isLetter(lines.last(line - 1)));
    }

    /** R's prompt is a quote mark too. Its lines are all code, and come before any quote or above R's output. */
    private boolean isSession(int from, int to) {
        if (quoting && !(lines.free(to) && lines.matches(to, R_OUTPUT))) {
            return false;
        }
        int calls = 0;
        int others = 0;
        for (int line = from; line < to; line++) {
            String head = lines.head(line);
            if (!lines.matches(line, R_INPUT)) {
                others++;
            } else if (head.contains("(") || head.contains("<-")) {
                calls++;
            }
        }
        return calls > 2 * others
                || (others == 0 && lines.in(lines.previous(from), Zone.LOG))
                || (others == 0 && lines.free(to) && lines.matches(to, R_OUTPUT));
    }
}
