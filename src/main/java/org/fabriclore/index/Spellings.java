package org.fabriclore.index;

import java.util.HashSet;
import java.util.Set;

/**
 * The terms of {@link Field#SPELLINGS}: unstemmed words for prefixes and "did you mean", whole names so that the exact
 * one ranks first, and the letter and digit runs of a word such as {@code MT26418}.
 */
public final class Spellings {

    private static final int SHORTEST = 3;
    private static final int LONGEST_SPLIT = 12;

    private final Set<Long> seen = new HashSet<>();

    /** For one document. */
    Spellings() {}

    /** Characters that hold the parts of a name together. */
    public static boolean joins(char c) {
        return c == '_' || c == '.' || c == '-' || c == '=';
    }

    /** The form in which a word or name is kept. */
    public static String of(String name) {
        char[] folded = new char[Analyzer.LONGEST_TERM + 4];
        int length = 0;
        for (int i = 0; i < name.length() && length < Analyzer.LONGEST_TERM; i++) {
            length = Analyzer.fold(name.charAt(i), folded, length);
        }
        return new String(folded, 0, length);
    }

    /** The spellings of the names that no earlier text had, with single spaces between them. */
    String newIn(String text) {
        StringBuilder out = new StringBuilder();
        long hash = 0;
        char[] name = new char[Analyzer.LONGEST_TERM + 4];
        int length = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : ' ';
            if (!Analyzer.isWordCharacter(c) && !(length > 0 && joins(c))) {
                if (length >= SHORTEST && seen.add(hash)) {
                    addName(name, length, out);
                }
                length = 0;
                hash = 0;
            } else if (length < Analyzer.LONGEST_TERM) {
                length = Analyzer.fold(c, name, length);
                hash = (hash + c) * 0x9e3779b97f4a7c15L;
            }
        }
        out.setLength(Math.max(0, out.length() - 1));
        return out.toString();
    }

    private static void addName(char[] name, int length, StringBuilder out) {
        while (length > 0 && joins(name[length - 1])) {
            length--;
        }
        boolean compound = false;
        boolean letters = false;
        for (int start = 0, i = 0; i <= length; i++) {
            if (i == length || joins(name[i])) {
                addWord(name, start, i, out);
                compound |= i < length;
                start = i + 1;
            } else {
                letters |= name[i] > '9';
            }
        }
        // Bare numbers with dots are mostly time stamps, and a phrase finds the versions among them.
        if (compound && letters) {
            out.append(name, 0, length).append(' ');
        }
    }

    private static void addWord(char[] name, int start, int end, StringBuilder out) {
        int runs = 0;
        for (int i = start; i < end; i++) {
            runs += i == start || isDigit(name[i]) != isDigit(name[i - 1]) ? 1 : 0;
        }
        if (runs == 1 && !isDigit(name[start])) {
            add(name, start, end, out);
        } else if (runs > 1 && runs <= 3 && end - start <= LONGEST_SPLIT && !isDigit(name[start])) {
            for (int from = start, i = start + 1; i <= end; i++) {
                if (i == end || isDigit(name[i]) != isDigit(name[i - 1])) {
                    add(name, from, i, out);
                    from = i;
                }
            }
        }
    }

    private static void add(char[] name, int start, int end, StringBuilder out) {
        if (end - start >= SHORTEST) {
            out.append(name, start, end - start).append(' ');
        }
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }
}
