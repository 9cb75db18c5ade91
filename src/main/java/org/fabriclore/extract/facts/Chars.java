package org.fabriclore.extract.facts;

/** Character tests that are safe beyond either end of a text. Names and versions are ASCII, so these are too. */
final class Chars {

    private Chars() {}

    static char at(String text, int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : '\0';
    }

    static boolean digitAt(String text, int index) {
        char c = at(text, index);
        return c >= '0' && c <= '9';
    }

    static boolean letterAt(String text, int index) {
        char c = lower(at(text, index));
        return c >= 'a' && c <= 'z';
    }

    static boolean wordAt(String text, int index) {
        return letterAt(text, index) || digitAt(text, index);
    }

    static int wordEnd(String text, int from) {
        int end = from;
        while (wordAt(text, end)) {
            end++;
        }
        return end;
    }

    static boolean blank(char c) {
        return c == ' ' || c == '\t';
    }

    static char lower(char c) {
        return c >= 'A' && c <= 'Z' ? (char) (c + ('a' - 'A')) : c;
    }
}
