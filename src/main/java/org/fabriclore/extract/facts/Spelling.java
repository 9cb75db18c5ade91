package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.List;

/**
 * One way to write an entry's name.
 *
 * @param role the list that it came from, which says what else the text must hold
 * @param form as written, without quotes and star: a blank is an optional gap, {@code #} a digit
 * @param exactCase whether it was in quotes
 * @param openEnded whether it ended in a star, so that the word may go on with a letter
 * @param version what a release's code name stands for, else empty
 */
record Spelling(Entry entry, Key role, String form, boolean exactCase, boolean openEnded, String version) {

    static List<Spelling> of(Entry entry) {
        List<Spelling> spellings = new ArrayList<>();
        for (Key role : Key.values()) {
            if (role.isSpellings()) {
                for (String item : entry.list(role)) {
                    Release release = role == Key.RELEASES ? Release.of(item) : new Release(item, "");
                    String name = release.product();
                    String form = name.replace("\"", "").replace("*", "");
                    spellings.add(new Spelling(
                            entry, role, form, name.startsWith("\""), name.contains("*"), release.version()));
                }
            }
        }
        return spellings;
    }

    static void check(Key role, String item) {
        if (!item.matches("\"?[A-Za-z0-9#][ -~&&[^*\"]]{0,80}\\*?\"?")) {
            throw new IllegalArgumentException(
                    "\"" + item + "\" must be short ASCII text that starts with a letter or digit, with * only last");
        }
        Release release = Release.of(item);
        if (role == Key.RELEASES
                && (release.product().isEmpty() || release.version().isEmpty())) {
            throw new IllegalArgumentException("\"" + item + "\" must be a code name and a version, like \"etch 4\"");
        }
    }

    /** Whether the span, which matched when case was ignored, has the letters that this spelling demands. */
    boolean caseFits(String text, int start, int end) {
        int next = 0;
        for (int i = start; exactCase && i < end; i++) {
            if (Chars.letterAt(text, i)) {
                while (next < form.length() && !Chars.letterAt(form, next)) {
                    next++;
                }
                if (Chars.at(form, next++) != text.charAt(i)) {
                    return false;
                }
            }
        }
        return true;
    }
}
