package org.fabriclore.text;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.fabriclore.rules.RuleBook;

/** The one test for output or prose: what a line looks like, taken alone. Zones add what its neighbours say. */
public enum Shape {
    SENTENCE,
    /** Too short to tell, or a mix of words and identifiers. */
    UNSURE,
    /** Mostly identifiers and numbers: output, unless it continues a sentence. */
    DENSE,
    /** Starts as only a program's output or a command does. */
    OUTPUT,
    /** Ends as a line of C does. */
    CODE;

    private static final Set<String> HUMAN =
            Set.copyOf(RuleBook.rule("text", "human words").items("items"));
    private static final Pattern PERSONAL = RuleBook.rule("text", "personal").pattern();
    private static final Pattern TALK = RuleBook.rule("text", "talk").pattern();
    private static final Pattern SMALL_WORD =
            RuleBook.rule("text", "small word").pattern();

    private static final List<String> OPENINGS =
            RuleBook.rule("text", "output openings").quoted("items");

    private static final Pattern PRINTED = RuleBook.rule("text", "output").pattern();

    private static final Pattern SIGN_OFF = Pattern.compile("--? ?\\p{Lu}\\p{Ll}++(?: \\p{Lu}\\p{Ll}++)?\\.?");

    public static Shape of(String line) {
        if (line.isEmpty()) {
            return UNSURE;
        }
        if (line.length() < 30
                && line.charAt(0) == '-'
                && SIGN_OFF.matcher(line).matches()) {
            return SENTENCE;
        }
        if (opensAsOutput(line)) {
            return OUTPUT;
        }
        int tokens = 0;
        int words = 0;
        boolean human = false;
        boolean columns = false;
        for (int at = 0; at < line.length(); ) {
            int end = at;
            while (end < line.length() && !ZonedLines.isSpace(line.charAt(end))) {
                end++;
            }
            tokens++;
            int wordEnd = wordEnd(line, at, end);
            if (wordEnd > 0) {
                words++;
                human = human || (wordEnd - at <= 7 && HUMAN.contains(line.substring(at, wordEnd)));
            }
            at = end;
            while (at < line.length() && ZonedLines.isSpace(line.charAt(at))) {
                at++;
            }
            columns |= at < line.length() && (at - end > 3 || line.charAt(end) == '\t');
        }
        char last = line.charAt(line.length() - 1);
        if (((last == ';' || last == '{' || last == '}') && (!human || words * 3 < tokens * 2))
                || line.startsWith("#include")) {
            return CODE;
        }
        if (human && words * 2 > tokens && !(columns && words < 6)) {
            return SENTENCE;
        }
        if (line.contains("<-") || (columns && !human)) {
            return OUTPUT;
        }
        return (words * 2 <= tokens || isReading(line)) && !human && !line.contains("://") ? DENSE : UNSURE;
    }

    /**
     * Whether a person surely wrote this. Programs print sentences too, but terse and impersonal ones.
     *
     * @param smallWords how many words such as "the" a program may use here
     */
    public static boolean isTalk(String words, int smallWords) {
        return isPersonal(words)
                || TALK.matcher(words).find()
                || SMALL_WORD
                        .matcher(words)
                        .results()
                        .skip(smallWords)
                        .findAny()
                        .isPresent();
    }

    /** Whether not even a program's page of help would say this. */
    static boolean isPersonal(String words) {
        return PERSONAL.matcher(words).find();
    }

    /** A label and its number, as in "Packets dropped: 10". */
    private static boolean isReading(String line) {
        int value = line.lastIndexOf(' ') + 1;
        return value > 2
                && Character.isDigit(line.charAt(line.length() - 1))
                && Character.isDigit(line.charAt(value))
                && ":= ".indexOf(line.charAt(value - 2)) >= 0;
    }

    private static boolean opensAsOutput(String line) {
        char first = line.charAt(0);
        if ((first == '$' || first == '#' || first == '%') && line.startsWith(" ", 1)) {
            return true;
        }
        for (String opening : OPENINGS) {
            if (opening.charAt(0) == first && line.startsWith(opening)) {
                return true;
            }
        }
        if (first == '`' && line.indexOf('`', 1) == line.length() - 1) {
            return true;
        }
        int arrow = line.indexOf(" <- ");
        if (arrow > 0 && arrow == line.indexOf(' ')) {
            return true;
        }
        return ("[\\/~".indexOf(first) >= 0 || line.indexOf(':') > 0)
                && (PRINTED.matcher(line).lookingAt() || Stamps.afterTimes(line) > 0 || Stamps.namesSource(line));
    }

    /** Where the letters end if the token is a plain word with its punctuation, or else 0. */
    private static int wordEnd(String line, int from, int to) {
        int start = line.charAt(from) == '(' || line.charAt(from) == '"' ? from + 1 : from;
        int at = start;
        while (at < to
                && (Character.isLetter(line.charAt(at)) || (at > start && "'’-".indexOf(line.charAt(at)) >= 0))) {
            at++;
        }
        for (int rest = at; rest < to; rest++) {
            if (".,:;!?)\"".indexOf(line.charAt(rest)) < 0) {
                return 0;
            }
        }
        return at > start ? at : 0;
    }
}
