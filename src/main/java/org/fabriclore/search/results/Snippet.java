package org.fabriclore.search.results;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.text.Text;

/** A few lines' worth of one mail, on one line and with addresses obscured. */
public record Snippet(String mailKey, String text, List<Span> highlights) {
    private static final int LENGTH = 240;
    private static final int LEAD = 50;

    private static final Pattern GREETING =
            Pattern.compile("(?i)\\s*+(?:(?:hi|hello|hey|dear|all|folks|from:)\\b[^\\n]{0,60}\\n\\s*+)?");

    /** The stretch that holds the most of what was sought, else the opening. */
    public static Snippet of(String mailKey, String text, Highlighter highlighter) {
        List<Highlighter.Hit> hits = highlighter.hitsUntilAllIn(LENGTH - LEAD, text);
        int opening = afterGreeting(text);
        int start = hits.isEmpty() ? opening : leadIn(text, densest(hits));
        // Room for the indentation that is about to be squeezed out.
        int end = Math.min(text.length(), start + 3 * LENGTH);
        String line = oneLine(Text.of(text.substring(start, end)).plain(), LENGTH);
        String shown = start > opening ? "… " + line : line;
        return new Snippet(mailKey, shown, highlighter.spans(shown));
    }

    public static String withoutGreeting(String text) {
        return text.substring(afterGreeting(text));
    }

    private static int afterGreeting(String text) {
        Matcher greeting = GREETING.matcher(text);
        return greeting.lookingAt() && greeting.end() < text.length() ? greeting.end() : 0;
    }

    /** The text with single spaces, cut at a word's end where it is too long, and with addresses obscured. */
    public static String oneLine(String text, int length) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < text.length() && line.length() <= 2 * length; i++) {
            char c = text.charAt(i);
            if (c > ' ') {
                line.append(c);
            } else if (!line.isEmpty() && line.charAt(line.length() - 1) != ' ') {
                line.append(' ');
            }
        }
        String whole = Addresses.obscure(line.toString()).strip();
        if (whole.length() <= length) {
            return whole;
        }
        int space = whole.lastIndexOf(' ', length);
        return whole.substring(0, space > length / 2 ? space : whole.offsetByCodePoints(length + 1, -1)) + " …";
    }

    private static int densest(List<Highlighter.Hit> hits) {
        int best = 0;
        int most = 0;
        for (int first = 0; first < hits.size(); first++) {
            long ideas = 0;
            for (int i = first;
                    i < hits.size() && hits.get(i).end() - hits.get(first).start() < LENGTH - LEAD;
                    i++) {
                ideas |= 1L << hits.get(i).idea();
            }
            if (Long.bitCount(ideas) > most) {
                most = Long.bitCount(ideas);
                best = first;
            }
        }
        return hits.get(best).start();
    }

    /** Where to start so that a hit has some words before it: at its sentence, else at a word. */
    private static int leadIn(String text, int hit) {
        int from = Math.max(0, hit - LEAD);
        Text before = Text.of(text.substring(from, hit + 1));
        int start = from + before.sentenceStart(hit - from, 0);
        while (start > 0 && start < hit && text.charAt(start - 1) > ' ') {
            start++;
        }
        return start;
    }
}
