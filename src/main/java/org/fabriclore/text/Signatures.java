package org.fabriclore.text;

import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** Finds signatures, with or without the {@code --} line, and legal notices. */
final class Signatures {

    private static final int MAX_LINES = 20;
    private static final int MAX_ARMOUR_LINES = 40;
    private static final int MIN_DIGITS = 5;
    private static final Pattern CONTACT = RuleBook.rule("text", "contact").pattern();
    private static final Pattern NOTICE = RuleBook.rule("text", "legal notice").pattern();
    private static final Pattern OWN_TEXT =
            RuleBook.rule("text", "no signature").pattern();

    private Signatures() {}

    static void mark(ZonedLines lines) {
        for (int line = 0; line < lines.count(); line++) {
            if (lines.free(line) && isDelimiter(lines, line)) {
                lines.claim(line, delimitedEnd(lines, line), Zone.SIGNATURE);
            } else if (lines.free(line) && lines.starts(line, "-----BEGIN PGP SIGN")) {
                lines.claim(line, armourEnd(lines, line), Zone.SIGNATURE);
            }
        }
        // Without a delimiter, only the last paragraphs before a quote, a footer or the end can be a signature.
        for (int line = lines.previous(lines.count()); line >= 0; line = lines.previous(line)) {
            if (lines.free(line) && !lines.free(lines.next(line)) && !lines.in(lines.next(line), Zone.PATCH)) {
                markClosingParagraph(lines, line);
            }
        }
    }

    /** The heading of a signed text, or the whole of its PGP signature. */
    private static int armourEnd(ZonedLines lines, int begin) {
        if (lines.ends(begin, "MESSAGE-----")) {
            return lines.starts(begin + 1, "Hash: ") ? begin + 2 : begin + 1;
        }
        for (int line = begin + 1; line < begin + MAX_ARMOUR_LINES; line++) {
            if (lines.starts(line, "-----END PGP")) {
                return line + 1;
            }
        }
        return begin + 1;
    }

    /** A row of dashes that a mailer has wrapped leaves two of them on a line, often right above a log. */
    private static boolean isDelimiter(ZonedLines lines, int line) {
        return (lines.is(line, "--") || lines.is(line, "- --"))
                && lines.indent(line) == 0
                && !(lines.free(line - 1) && lines.ends(line - 1, "-----"));
    }

    private static int delimitedEnd(ZonedLines lines, int delimiter) {
        int seen = 0;
        int line = lines.next(delimiter);
        for (; lines.free(line) && !lines.starts(line, "-----BEGIN PGP"); line = lines.next(line)) {
            if (lines.blank(line - 1) && isNotice(lines, line, lines.paragraphEnd(line, MAX_LINES))) {
                return line;
            }
            if (++seen > MAX_LINES || lines.holds(line, OWN_TEXT)) {
                // More follows than a signature holds, so only a short paragraph under the dashes is one.
                int end = lines.paragraphEnd(delimiter, MAX_LINES);
                return end <= line && end > delimiter + 1 && end <= delimiter + 8 && !isProse(lines, delimiter + 1, end)
                        ? end
                        : delimiter;
            }
        }
        return line;
    }

    private static void markClosingParagraph(ZonedLines lines, int last) {
        int first = last;
        while (lines.free(first - 1) && last - first <= MAX_LINES) {
            first--;
        }
        if (last - first > MAX_LINES || lines.previous(first) < 0) {
            return;
        }
        if (isNotice(lines, first, last + 1)) {
            lines.claim(first, last + 1, Zone.SIGNATURE);
            return;
        }
        if (hasContact(lines, last)) {
            lines.claim(addressStart(lines, last), last + 1, Zone.SIGNATURE);
        }
    }

    private static boolean hasContact(ZonedLines lines, int last) {
        for (int line = last; lines.free(line) && last - line <= MAX_LINES; line = lines.previous(line)) {
            if (isContact(lines, line)) {
                return true;
            }
        }
        return false;
    }

    /** Few lines have the digits of a telephone number, and counting them is far cheaper than the pattern. */
    private static boolean isContact(ZonedLines lines, int line) {
        String head = lines.head(line);
        int digits = 0;
        for (int at = 0; at < head.length(); at++) {
            digits += Character.isDigit(head.charAt(at)) ? 1 : 0;
        }
        return (digits >= MIN_DIGITS || Character.toLowerCase(lines.first(line)) == 'e') && lines.holds(line, CONTACT);
    }

    /** An address block may be several paragraphs, or stand straight under the last sentence. Past the end if none. */
    private static int addressStart(ZonedLines lines, int last) {
        int start = last + 1;
        boolean contact = false;
        for (int line = last;
                lines.free(line) && last - line <= MAX_LINES && lines.previous(line) >= 0;
                line = lines.previous(line)) {
            Shape shape = Shape.of(lines.head(line));
            if (shape == Shape.SENTENCE || shape == Shape.CODE || lines.holds(line, OWN_TEXT)) {
                break;
            }
            contact |= isContact(lines, line);
            start = contact ? line : start;
            if (contact && lines.blank(line - 1)) {
                break;
            }
        }
        return start;
    }

    private static boolean isNotice(ZonedLines lines, int from, int to) {
        for (int line = from; line < to; line++) {
            String head = lines.head(line);
            boolean likely = head.contains("ntended") || head.contains("onfidential") || head.contains("in error");
            if (likely && lines.holds(line, NOTICE)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isProse(ZonedLines lines, int from, int to) {
        for (int line = from; line < to; line++) {
            if (Shape.of(lines.head(line)) == Shape.SENTENCE) {
                return true;
            }
        }
        return false;
    }
}
