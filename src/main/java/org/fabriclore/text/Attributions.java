package org.fabriclore.text;

import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** Recognises the "On Monday, somebody wrote:" that introduces a quote, which mailers wrap over up to three lines. */
final class Attributions {

    private static final Pattern VERB = RuleBook.rule("text", "attribution").pattern();
    private static final Pattern OPENING = Pattern.compile("[?\\uFEFF]?(?:On|Am|Le|El|Il|Op|Em|At|Den|在) .*\\d.*");
    private static final Pattern CUT = Pattern.compile("(?i)[\\[(<]?[. ]*+(?:snip\\w*+|cut)?[. ]*+[\\])>]?");

    private Attributions() {}

    /** The first line of the attribution of a quote, or -1. A mark such as "[snip]" may stand between the two. */
    static int above(ZonedLines lines, int quote) {
        int last = lines.previous(quote);
        boolean cut = lines.free(last) && lines.width(last) <= 16 && lines.matches(last, CUT);
        return start(lines, cut ? lines.previous(last) : last);
    }

    /** The first line of the attribution that ends at this line, or -1. */
    static int start(ZonedLines lines, int last) {
        char mark = lines.last(last);
        if (!lines.free(last) || (mark != ':' && mark != '>' && mark != '：') || lines.width(last) > 200) {
            return -1;
        }
        if (!lines.ends(last, "wrote:") && !lines.holds(last, VERB)) {
            return -1;
        }
        for (int line = last; line > last - 3 && lines.free(line); line--) {
            if (isDated(lines, line)) {
                return line;
            }
        }
        return lines.is(last, "wrote:") && lines.free(last - 1) ? last - 1 : last;
    }

    /** Whether the line opens as a mailer's attribution does, rather than as somebody's own "the manual said:". */
    static boolean isDated(ZonedLines lines, int line) {
        return lines.matches(line, OPENING);
    }
}
