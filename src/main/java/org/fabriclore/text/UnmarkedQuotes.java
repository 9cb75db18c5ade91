package org.fabriclore.text;

import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/**
 * Finds mail that is quoted or forwarded whole under a heading, as Outlook, Notes and GroupWise do. Nothing marks where such a
 * quote ends, so it runs to the end of the body unless the author's words must be somewhere inside it.
 */
final class UnmarkedQuotes {

    private static final Pattern BANNER = RuleBook.rule("text", "quote banner").pattern();
    private static final Pattern FROM = RuleBook.rule("text", "quoted sender").pattern();
    private static final Pattern HEADER = RuleBook.rule("text", "quoted header").pattern();
    private static final Pattern INLINE =
            RuleBook.rule("text", "answers inline").pattern();
    private static final Pattern NOTES_DATE = Pattern.compile("\\d[/.]\\d\\d?[/.]\\d+ \\d\\d?:\\d\\d");
    private static final Pattern GROUPWISE = Pattern.compile(">>> .*\\d:\\d\\d.* >>>");
    private static final int MAX_HEADER_LINES = 20;
    /** Less text than this above a quote is a greeting, so the reply must be further down. */
    private static final int MIN_OWN = 15;

    private UnmarkedQuotes() {}

    static void mark(ZonedLines lines) {
        int own = 0;
        for (int line = 0; line < lines.count(); line++) {
            if (own >= MIN_OWN && lines.ends(line, " >>>") && lines.matches(line, GROUPWISE)) {
                if (!answersInline(lines, line)) {
                    quoteRest(lines, line);
                }
                return;
            }
            if (!lines.free(line)) {
                continue;
            }
            Heading heading = heading(lines, line);
            if (heading.isEmpty()) {
                own += lines.width(line);
                continue;
            }
            lines.claim(heading.from(), heading.to(), Zone.QUOTE);
            if (heading.reach() == Reach.UNKNOWN) {
                continue;
            }
            int below = lines.next(heading.to() - 1);
            if (!lines.free(below) && !(own >= MIN_OWN && quotesWhole(lines, heading, below))) {
                continue; // The quote has marks of its own, which tell it from the answers between them.
            }
            if (heading.reach() == Reach.REPLY && (own < MIN_OWN || answersInline(lines, heading.from()))) {
                return;
            }
            quoteRest(lines, below);
            return;
        }
    }

    /** Whether the marks under a heading are those of the quoted mail's own quotes, rather than the author's. */
    private static boolean quotesWhole(ZonedLines lines, Heading heading, int below) {
        if (lines.in(below, Zone.QUOTE) && Attributions.isDated(lines, below)) {
            return true;
        }
        for (int line = heading.from(); line < heading.to(); line++) {
            if (lines.starts(line, "Sent: ")) {
                return followsOwnMail(lines, heading.from());
            }
        }
        return false;
    }

    /** What the text under a heading is taken for. */
    private enum Reach {
        /** A quote, whether or not the author says anything. */
        FORWARD,
        /** A quote, if the author has had their say above it. */
        REPLY,
        /** Perhaps the reply itself, with the quote cut out. */
        UNKNOWN
    }

    private record Heading(int from, int to, Reach reach) {
        static final Heading NONE = new Heading(0, 0, Reach.UNKNOWN);

        boolean isEmpty() {
            return from == to;
        }
    }

    private static Heading heading(ZonedLines lines, int line) {
        char first = lines.first(line);
        if ((first == '-' || first == 'B') && lines.matches(line, BANNER)) {
            int next = lines.next(line);
            int end = lines.matches(next, HEADER) ? headersEnd(lines, next) : line + 1;
            return new Heading(line, end, lines.head(line).contains("orwarded") ? Reach.FORWARD : Reach.REPLY);
        }
        if ("FVD*发".indexOf(first) >= 0 && lines.matches(line, FROM) && isMailHeader(lines, line)) {
            int above = lines.previous(line);
            return new Heading(lines.rule(above, 5) ? above : line, headersEnd(lines, line), Reach.REPLY);
        }
        if (lines.ends(line, "To") && (lines.width(line) == 2 || lines.ends(line, "   To"))) {
            return notesHeading(lines, line);
        }
        if (lines.last(line) == ':' || lines.last(line) == '：') {
            int start = Attributions.start(lines, line);
            if (start >= 0 && Attributions.isDated(lines, start)) {
                return new Heading(start, line + 1, followsOwnMail(lines, start) ? Reach.REPLY : Reach.UNKNOWN);
            }
        }
        return Heading.NONE;
    }

    /** A pasted {@code git format-patch} has such headers too, above the author's own commit message. */
    private static boolean isMailHeader(ZonedLines lines, int from) {
        int headers = 0;
        int end = headersEnd(lines, from);
        for (int line = from + 1; line < end; line++) {
            if (lines.starts(line, "Subject: [PATCH") && lines.free(lines.next(end - 1))) {
                return false;
            }
            headers += lines.matches(line, HEADER) ? 1 : 0;
        }
        return headers >= 2 || (headers == 1 && lines.in(lines.next(end - 1), Zone.QUOTE));
    }

    /** Headers end at a blank line, unless HTML has left one after each of them. */
    private static int headersEnd(ZonedLines lines, int from) {
        int end = from + 1;
        while (end < from + MAX_HEADER_LINES) {
            if (lines.free(end)) {
                end++;
            } else if (lines.blank(end) && lines.free(end + 1) && lines.matches(end + 1, HEADER)) {
                end += 2;
            } else {
                break;
            }
        }
        return end;
    }

    /** Notes writes sender and time, then "To", "cc" and "Subject" each above its value or at the right margin. */
    private static Heading notesHeading(ZonedLines lines, int to) {
        for (int subject = to + 1; subject < to + MAX_HEADER_LINES; subject++) {
            if (lines.is(subject, "Subject") || lines.ends(subject, "   Subject")) {
                int from = to;
                for (int line = to - 1; line >= to - 6; line--) {
                    if (lines.holds(line, NOTES_DATE)) {
                        from = line;
                    }
                }
                for (int sender = 0; sender < 4 && lines.free(from - 1); sender++) {
                    from--;
                }
                return new Heading(from, lines.paragraphEnd(subject), Reach.REPLY);
            }
        }
        return Heading.NONE;
    }

    /** An attribution alone is weak evidence. Below a finished mail, rather than a greeting or a lead-in, it is enough. */
    private static boolean followsOwnMail(ZonedLines lines, int attribution) {
        int above = lines.previous(attribution);
        boolean own = lines.free(above) || lines.in(above, Zone.FOOTER);
        return own && lines.last(above) != ':' && (lines.last(above) != ',' || lines.previous(above) >= 0);
    }

    private static boolean answersInline(ZonedLines lines, int heading) {
        for (int line = 0; line < heading; line++) {
            if (lines.free(line) && lines.holds(line, INLINE)) {
                return true;
            }
        }
        return false;
    }

    private static void quoteRest(ZonedLines lines, int from) {
        for (int line = from; line < lines.count(); line++) {
            if (lines.free(line) || lines.in(line, Zone.LOG)) {
                lines.mark(line, Zone.QUOTE);
            }
        }
    }
}
