package org.fabriclore.extract.setups;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Line;
import org.fabriclore.text.Text;

/**
 * A sentence, list item or line of output, or a clause of one.
 *
 * @param words its text in lower case and on one line, with every fact blotted out by {@code §} so that a pattern need
 *     not know names. It is as long as the text, so offsets carry over.
 */
record Clause(Text text, int start, String words, List<Fact> facts) {

    private static final int CONTEXT = 120;
    private static final Pattern ABOUT_CODE =
            RuleBook.rule("setups", "about code").pattern();

    static Clause of(Text text, int start, int end, List<Fact> facts) {
        char[] words = new char[end - start];

        for (int i = 0; i < words.length; i++) {
            char c = text.plain().charAt(start + i);
            words[i] = c <= ' ' ? ' ' : c == '\u2019' ? '\'' : Character.toLowerCase(c);
        }
        for (Fact fact : facts) {
            Arrays.fill(words, fact.start() - start, Math.min(end, fact.end()) - start, '§');
        }
        return new Clause(text, start, new String(words), facts);
    }

    int end() {
        return start + words.length();
    }

    /** Whether it is output or about source code, where "fails" is nobody's verdict on a system. */
    boolean technical() {
        Line line = text.lineAt(start);
        // A table of results has columns as output has, and begins each row with a fact.
        return line.stamped()
                || (line.isOutput() && !words.startsWith("§"))
                || ABOUT_CODE.matcher(gist()).find();
    }

    /** The piece between two offsets of {@link #words}. */
    Clause part(int from, int to) {
        List<Fact> inside = facts.stream()
                .filter(fact -> fact.start() >= start + from && fact.start() < start + to)
                .toList();
        return new Clause(text, start + from, words.substring(from, to), inside);
    }

    /** With one of its parts blanked out. */
    Clause without(Clause part) {
        String rest = words.substring(0, part.start - start)
                + " ".repeat(part.words.length())
                + words.substring(part.end() - start);
        return new Clause(
                text,
                start,
                rest,
                facts.stream().filter(fact -> !part.facts.contains(fact)).toList());
    }

    /** The words with single blanks and one {@code §} a fact, which is the form that patterns are written for. */
    String gist() {
        return squeeze(0, words.length()).strip();
    }

    /** As {@link #gist}, shortly before a fact. A cut is marked with a word, so that it cannot pass for the start. */
    String before(Fact fact) {
        int to = fact.start() - start;
        return to > CONTEXT ? "x" + squeeze(to - CONTEXT, to) : squeeze(0, to).stripLeading();
    }

    /** As {@link #gist}, shortly after a fact. */
    String after(Fact fact) {
        int from = Math.min(fact.end() - start, words.length());
        return squeeze(from, Math.min(from + CONTEXT, words.length()));
    }

    private String squeeze(int from, int to) {
        StringBuilder squeezed = new StringBuilder(to - from);
        for (int i = from; i < to; i++) {
            char c = words.charAt(i);
            if (i == from || c != words.charAt(i - 1) || (c != ' ' && c != '§')) {
                squeezed.append(c);
            }
        }
        return squeezed.toString();
    }
}
