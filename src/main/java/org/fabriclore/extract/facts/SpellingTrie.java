package org.fabriclore.extract.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every spelling in one tree, so that most words are dismissed after a letter or two whatever the vocabulary's size. */
final class SpellingTrie {

    record Hit(Spelling spelling, int end) {}

    private static final int LONGEST_GAP = 60;
    private static final int OPENING = 3;
    private static final int LETTER_BITS = 5;

    private static final class Node {
        private @Nullable Node[] next = new Node[0];
        private @Nullable Node digit;
        private @Nullable Node gap;
        private final List<Spelling> spellings = new ArrayList<>(0);

        Node child(char c) {
            if (c == '#') {
                digit = digit == null ? new Node() : digit;
                return digit;
            }
            if (c == ' ') {
                gap = gap == null ? new Node() : gap;
                return gap;
            }
            if (c >= next.length) {
                next = Arrays.copyOf(next, c + 1);
            }
            Node child = next[c];
            if (child == null) {
                child = new Node();
                next[c] = child;
            }
            return child;
        }
    }

    private final Node root = new Node();

    /** The first three letters of every spelling. Looking a word up here is cheaper than three steps down the tree. */
    private final BitSet openings = new BitSet();

    SpellingTrie(List<Entry> entries) {
        for (Entry entry : entries) {
            for (Spelling spelling : Spelling.of(entry)) {
                Node node = root;
                for (int i = 0; i < spelling.form().length(); i++) {
                    char c = Chars.lower(spelling.form().charAt(i));
                    node = node.child(c == '-' || c == '_' ? ' ' : c);
                }
                node.spellings.add(spelling);
                addOpenings(spelling.form());
            }
        }
    }

    /** Adds every spelling that starts at {@code start}, whether or not a word ends where it does. */
    void collect(String text, int start, List<Hit> hits) {
        int opening = opening(text, start);
        if (opening < 0 || openings.get(opening)) {
            walk(root, text, start, hits);
        }
    }

    /** A form that is short, or has a gap early on, may go on with any letters. */
    private void addOpenings(String form) {
        int first = 0;
        int count = 1 << (LETTER_BITS * OPENING);
        for (int i = 0; i < OPENING && Chars.letterAt(form, i); i++) {
            count >>= LETTER_BITS;
            first += letter(form, i) * count;
        }
        if (Chars.letterAt(form, 0)) {
            openings.set(first, first + count);
        }
    }

    /** Negative unless the word starts with three letters. */
    private static int opening(String text, int start) {
        int opening = 0;
        for (int i = start; i < start + OPENING; i++) {
            if (!Chars.letterAt(text, i)) {
                return -1;
            }
            opening = opening << LETTER_BITS | letter(text, i);
        }
        return opening;
    }

    private static int letter(String text, int index) {
        return Chars.lower(text.charAt(index)) - 'a';
    }

    private static void walk(Node from, String text, int start, List<Hit> hits) {
        Node node = from;
        for (int at = start; node != null; at++) {
            for (int i = 0; i < node.spellings.size(); i++) {
                hits.add(new Hit(node.spellings.get(i), at));
            }
            if (node.gap != null) {
                walk(node.gap, text, skipGap(text, at), hits);
            }
            char c = Chars.lower(Chars.at(text, at));
            if (node.digit != null && c >= '0' && c <= '9') {
                walk(node.digit, text, at + 1, hits);
            }
            node = c < node.next.length ? node.next[c] : null;
        }
    }

    /**
     * After any trademark sign, a gap is nothing, a hyphen or underscore, or blanks with at most one line break.
     */
    private static int skipGap(String text, int from) {
        char sign = Chars.at(text, from);
        int start = from + (sign == '\u00ae' || sign == '\u2122' ? 1 : text.startsWith("(R)", from) ? 3 : 0);
        char first = Chars.at(text, start);
        int at = first == '-' || first == '_' || first == '\u2011' || first == '\u2013' ? start + 1 : start;
        boolean wrapped = false;
        for (; at < start + LONGEST_GAP; at++) {
            char c = Chars.at(text, at);
            if (c == '\n' && !wrapped) {
                wrapped = true;
            } else if (!Chars.blank(c) && c != '\r') {
                break;
            }
        }
        return at;
    }
}
