package org.fabriclore.extract.errors;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;

/** Tells where a mailer or a terminal broke one line in two, and whether it did so inside a word. */
final class Wraps {

    private static final int NARROWEST = 30;
    private static final int NARROWEST_MARGIN = 56;
    private static final int MAIL_MARGIN = 70;
    private static final int WIDEST_MARGIN = 100;
    private static final int TERMINAL = 80;
    private static final int WIDEST_TERMINAL = 132;
    private static final int MOST_PIECES = 12;
    private static final Set<String> WORDS = Set.copyOf(ErrorWords.list("dictionary"));
    private static final Set<String> DANGLING = Set.copyOf(ErrorWords.list("dangling"));
    private static final Pattern OPENS_SOMETHING_ELSE = ErrorWords.phrases("new line");
    private static final Pattern LAST_WORD = ErrorWords.phrases("last word");
    private static final Pattern PROMPT = ErrorWords.phrases("prompt");
    private static final Pattern CAPITALISED = Pattern.compile("[A-Z][a-z]");

    private Wraps() {}

    /** Whether the line after this one is the rest of it. */
    static boolean continues(Text lines, int index) {
        if (index + 1 >= lines.size()) {
            return false;
        }
        Line line = lines.get(index);
        Line next = lines.get(index + 1);
        if (line.isBlank() || next.isBlank() || next.stamped()) {
            return false;
        }
        String text = line.text();
        if (text.endsWith("---") || text.endsWith("===")) {
            return false;
        }
        if (text.endsWith(" :") || isCutAtEdge(lines, index) || (line.width() >= NARROWEST && cutsWord(line, next))) {
            return true;
        }
        boolean dangling = DANGLING.contains(text.substring(text.lastIndexOf(' ') + 1));

        if (dangling && line.width() >= NARROWEST && !next.text().contains(": error")) {
            return true;
        }
        boolean ended = ".!;".indexOf(text.charAt(text.length() - 1)) >= 0
                || (!line.stamped()
                        && !text.endsWith(":")
                        && CAPITALISED.matcher(next.text()).lookingAt());
        return ((isFull(line, next) && !ended) || isCutToWidth(lines, index))
                && !OPENS_SOMETHING_ELSE.matcher(next.text()).lookingAt();
    }

    /** PyTorch prints NCCL's message on the line below its label. */
    static boolean announcesNext(Text lines, int index) {
        return index + 1 < lines.size() && lines.get(index).text().equals("Last error:");
    }

    /** Whether this line is a whole message, though it is long enough to have been wrapped. */
    static boolean isComplete(Text lines, int index) {
        Line line = lines.get(index);
        Line next = lines.get(index + 1);
        String text = line.text();
        if (isCutToWidth(lines, index) || cutsWord(line, next)) {
            return false;
        }
        if (isCutAtEdge(lines, index)) {
            // Some line is the widest of every short paste.
            return line.stamped()
                    && !line.quoted()
                    && (Errno.ends(text)
                            || CAPITALISED.matcher(next.text()).lookingAt()
                            || LAST_WORD.matcher(next.text()).matches()
                            || LogFormat.opens(next.text()));
        }
        boolean pastMargin = !line.stamped()
                && !line.spaceAfter()
                && line.width() > TERMINAL
                && !text.endsWith(":")
                && !text.endsWith("]")
                && !DANGLING.contains(text.substring(text.lastIndexOf(' ') + 1));
        return pastMargin
                || PROMPT.matcher(text).lookingAt()
                || Errno.ends(text)
                || LAST_WORD.matcher(next.text()).matches()
                || LogFormat.opens(next.text());
    }

    /** Whether this line and the next are to be joined with no space between them. */
    static boolean isInsideWord(Text lines, int index) {
        Line line = lines.get(index);
        Line next = lines.get(index + 1);
        boolean touching = !line.spaceAfter() && !next.spaceBefore();
        if (isCutAtEdge(lines, index) && (line.width() < NARROWEST_MARGIN || !isFull(line, next))) {
            return touching;
        }
        return cutsWord(line, next)
                || (touching
                        && isCutToWidth(lines, index)
                        && !(isWord(lastLetters(line.text())) && isWord(firstLetters(next.text()))));
    }

    /** Whether a mailer would have had to move the next word down. */
    private static boolean isFull(Line line, Line next) {
        int space = next.text().indexOf(' ');
        int word = space < 0 ? next.text().length() : space;
        return line.width() + word >= MAIL_MARGIN && line.width() <= WIDEST_MARGIN;
    }

    /** A paste from a narrow window: a stamped line runs to the edge of the whole text, and the next has no stamp. */
    static boolean isCutAtEdge(Text lines, int index) {
        int edge = lines.widest();
        if (edge < NARROWEST
                || edge > WIDEST_TERMINAL
                || lines.get(index).width() != edge
                || index + 1 == lines.size()) {
            return false;
        }
        int first = index;
        while (first > 0
                && index - first < MOST_PIECES
                && !lines.get(first).stamped()
                && lines.get(first - 1).width() == edge) {
            first--;
        }
        Line head = lines.get(first);
        Line next = lines.get(index + 1);
        return head.stamped()
                && !next.stamped()
                && !next.isBlank()
                && head.quoted() == next.quoted()
                && (next.quoted() || !OPENS_SOMETHING_ELSE.matcher(next.text()).lookingAt());
    }

    /** A terminal cuts at a fixed column, which shows as neighbours of exactly one width that do not end alike. */
    private static boolean isCutToWidth(Text lines, int index) {
        Line line = lines.get(index);
        if (line.width() < NARROWEST) {
            return false;
        }
        boolean above = index > 0 && areCutAlike(lines.get(index - 1), line);
        boolean below = areCutAlike(line, lines.get(index + 1));
        // Two lines have one width by chance often enough.
        boolean atMargin = line.width() == lines.widest() || line.width() == TERMINAL;
        return atMargin ? (above || below) : (above && below);
    }

    private static boolean areCutAlike(Line first, Line second) {
        String one = first.text();
        String other = second.text();
        return first.width() == second.width()
                && !second.stamped()
                && !one.regionMatches(0, other, 0, 4)
                && !one.regionMatches(one.length() - 4, other, other.length() - 4, 4);
    }

    private static boolean cutsWord(Line line, Line next) {
        String left = line.text();
        String right = next.text();
        if (left.isEmpty() || right.isEmpty()) {
            return false;
        }
        if (left.endsWith(" -") || left.endsWith("=-") || left.endsWith("(-")) {
            return Character.isDigit(right.charAt(0));
        }
        if (line.spaceAfter() || next.stamped()) {
            return false;
        }
        if ((left.endsWith("_")
                        && !left.endsWith("___")
                        && !CAPITALISED.matcher(right).lookingAt())
                || right.startsWith("+0x")
                || (right.startsWith("_") && !right.startsWith("__") && !right.contains("+0x"))) {
            return true;
        }
        String before = lastLetters(left);
        String after = firstLetters(right);
        return !before.isEmpty() && !after.isEmpty() && isWord(before + after) && !(isWord(before) && isWord(after));
    }

    private static boolean isWord(String letters) {
        return WORDS.contains(letters.toLowerCase(Locale.ROOT));
    }

    private static String lastLetters(String text) {
        int start = text.length();
        while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
            start--;
        }
        return text.substring(start);
    }

    private static String firstLetters(String text) {
        int end = 0;
        while (end < text.length() && Character.isLetter(text.charAt(end))) {
            end++;
        }
        return text.substring(0, end);
    }
}
