package org.fabriclore.extract.checks;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;

/** Finds the lines in which a tool says something about a port, a counter or a limit. Takes time linear in the text. */
final class Signs {
    static final String FILE = "query/checks";

    // The tools print no sign in a line outside these bounds.
    private static final int SHORTEST_LINE = "Port 1:".length();
    private static final int LONGEST_LINE = 500;

    /** Enough for every port of a few thousand nodes. */
    private static final int MOST_SIGHTED = 100_000;

    /** Whose line it is, where several nodes print at once: "[1,0]<stdout>:", "[3]", "12:" or "node07:". */
    private static final Pattern SOURCE =
            Pattern.compile("\\h*(\\[\\d+(?:,\\d+)?\\]|\\[[A-Za-z][\\w.@,-]*\\]|[\\w.-]+:(?=\\h))");

    private record Sign(Rule rule, List<String> words, Pattern pattern) {
        boolean mayBeIn(String lowerCase) {
            for (String word : words) {
                if (lowerCase.contains(word)) {
                    return true;
                }
            }
            return false;
        }
    }

    private static final List<Sign> ALL = RuleBook.rules(FILE).stream()
            .filter(rule -> rule.kind().equals("sign"))
            .map(rule -> new Sign(rule, rule.items("words"), compile(rule.expression())))
            .toList();

    private final String text;
    private final Map<String, Boolean> held = new HashMap<>();
    private final List<Sighted> sighted = new ArrayList<>();

    private Signs(String text) {
        this.text = text;
    }

    /** In text order, and within a line in the order of the rules. */
    static List<Sighted> in(String plain) {
        Signs signs = new Signs(plain.replace("\r", ""));
        for (int start = 0; start < signs.text.length() && signs.sighted.size() < MOST_SIGHTED; ) {
            int newline = signs.text.indexOf('\n', start);
            int end = newline < 0 ? signs.text.length() : newline;
            if (end - start >= SHORTEST_LINE && end - start <= LONGEST_LINE) {
                signs.read(start, end);
            }
            start = end + 1;
        }
        return signs.sighted;
    }

    private void read(int start, int end) {
        String lower = text.substring(start, end).toLowerCase(Locale.ROOT);
        for (Sign sign : ALL) {
            if (sign.mayBeIn(lower)) {
                // A pattern starts in this line, and may look ahead into the next.
                Matcher match = sign.pattern().matcher(text).useTransparentBounds(true);
                for (match.region(start, end); match.find(); ) {
                    int amount = amountGroup(match);
                    if (isBeside(sign.rule()) && (amount == 0 || passes(sign.rule(), match.group(amount)))) {
                        sighted.add(new Sighted(
                                sign.rule().name(),
                                source(start, match.start()),
                                shown(start, end, match.end(amount))));
                        break;
                    }
                }
            }
        }
    }

    private boolean isBeside(Rule rule) {
        return held.computeIfAbsent(
                rule.text("beside"), needed -> compile(needed).matcher(text).find());
    }

    /** The one group that took part, or 0. */
    private static int amountGroup(Matcher match) {
        int group = match.groupCount();
        while (group > 0 && match.start(group) < 0) {
            group--;
        }
        return group;
    }

    private static boolean passes(Rule rule, String digits) {
        BigInteger amount = new BigInteger(digits.substring(0, Math.min(digits.length(), LONGEST_LINE)));
        return rule.all("at-least").stream().allMatch(least -> amount.compareTo(new BigInteger(least)) >= 0)
                && rule.all("below").stream().allMatch(bound -> amount.compareTo(new BigInteger(bound)) < 0);
    }

    private String source(int lineStart, int signStart) {
        Matcher source = SOURCE.matcher(text).useTransparentBounds(true).region(lineStart, signStart);
        return source.lookingAt() ? source.group(1) : "";
    }

    /** The line, and the later one that holds its value, if any does. */
    private String shown(int start, int end, int valueEnd) {
        return valueEnd <= end
                ? squeezed(start, end)
                : squeezed(start, end) + "\n" + squeezed(text.lastIndexOf('\n', valueEnd - 1), valueEnd);
    }

    private String squeezed(int from, int to) {
        return text.substring(from, Math.min(to, from + LONGEST_LINE)).strip().replaceAll("\\h+", " ");
    }

    private static Pattern compile(String expression) {
        return Pattern.compile(expression, Pattern.MULTILINE);
    }
}
