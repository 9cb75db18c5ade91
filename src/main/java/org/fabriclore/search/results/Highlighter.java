package org.fabriclore.search.results;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.fabriclore.index.Analyzer;
import org.fabriclore.search.query.Sought;
import org.jspecify.annotations.Nullable;

/** Finds where a text holds what a query sought, in one pass. It analyses only words that begin like a sought term. */
public final class Highlighter {
    private static final int MOST_HITS_A_TERM = 200;
    /** The low five bits of a letter are the same in both its cases. */
    private static final int BITS = 5;

    private static final int CODED = 3;
    private static final int CODES = 1 << (BITS * CODED);

    /** A word, and the number of the sought thing that it is. */
    record Hit(int start, int end, int idea) {}

    /** Words that begin with {@code start} and have this term; without a term, all that begin so. */
    private record Target(String start, @Nullable String term, int idea) {
        /** Where the word at this offset ends, or -1 where it is not wanted. */
        int endOfWordAt(String text, int at) {
            if (!text.regionMatches(true, at, start, 0, start.length())) {
                return -1;
            }
            int end = at + start.length();
            if (Character.isIdeographic(text.charAt(at))) {
                // Each is a term of its own.
                return end;
            }
            while (end < text.length() && Analyzer.isWordCharacter(text.charAt(end))) {
                end++;
            }
            return term == null
                            || (end - at == term.length() && text.regionMatches(true, at, term, 0, end - at))
                            || Analyzer.joinedTerms(text.substring(at, end)).equals(term)
                    ? end
                    : -1;
        }
    }

    private final List<Target> targets = new ArrayList<>();
    private final int ideas;
    /** A bit for each code of three characters that a target can begin with. Most of a text fails this one test. */
    private final long[] beginnings = new long[CODES / Long.SIZE];

    public Highlighter(Sought sought) {
        int idea = 0;
        for (Set<String> terms : sought.ideas()) {
            for (String term : terms) {
                // Stemming can rewrite a last letter: "library" becomes "librari".
                boolean rewritten = term.length() > 3 && (term.endsWith("i") || term.endsWith("e"));
                targets.add(new Target(rewritten ? term.substring(0, term.length() - 1) : term, term, idea));
            }
            idea++;
        }
        for (String prefix : sought.prefixes()) {
            targets.add(new Target(prefix, null, idea++));
        }
        ideas = idea;
        targets.forEach(target -> addBeginning(target.start()));
    }

    private void addBeginning(String start) {
        int code = 0;
        for (int i = 0; i < CODED; i++) {
            code = next(code, i < start.length() ? start.charAt(i) : 0);
        }
        // Anything can follow a shorter one.
        int end = code + (1 << (BITS * Math.max(0, CODED - start.length())));
        for (; code < end; code++) {
            beginnings[code >>> 6] |= 1L << code;
        }
    }

    private static int next(int code, char c) {
        return ((code << BITS) | (c & ((1 << BITS) - 1))) & (CODES - 1);
    }

    /** In order, with the parts of one name joined. */
    public List<Span> spans(String text) {
        List<Span> spans = new ArrayList<>();
        for (Hit hit : hits(text, MOST_HITS_A_TERM, 0)) {
            Span last = spans.isEmpty() ? null : spans.get(spans.size() - 1);
            if (last != null
                    && (hit.start() <= last.end()
                            || (hit.start() == last.end() + 1 && text.charAt(last.end()) != '\n'))) {
                spans.set(spans.size() - 1, new Span(last.start(), Math.max(last.end(), hit.end())));
            } else {
                spans.add(new Span(hit.start(), hit.end()));
            }
        }
        return spans;
    }

    /** How many things are sought. */
    int ideas() {
        return ideas;
    }

    /** A bit for each sought thing that the text holds. */
    long ideasIn(String text) {
        return ideasWithin(Integer.MAX_VALUE, hits(text, 1, Integer.MAX_VALUE));
    }

    /** Up to the first stretch of this length that holds all that is sought. */
    List<Hit> hitsUntilAllIn(int stretch, String text) {
        return hits(text, MOST_HITS_A_TERM, stretch);
    }

    private List<Hit> hits(String text, int mostEach, int stretch) {
        List<Hit> hits = new ArrayList<>();
        int[] found = new int[targets.size()];
        char[] padded = new char[text.length() + CODED - 1];
        text.getChars(0, text.length(), padded, 0);
        for (int at = candidate(padded, 0); at >= 0; at = candidate(padded, at + 1)) {
            int before = hits.size();
            for (int i = startsWord(text, at) ? 0 : found.length; i < found.length; i++) {
                int end = found[i] < mostEach ? targets.get(i).endOfWordAt(text, at) : -1;
                if (end >= 0) {
                    hits.add(new Hit(at, end, targets.get(i).idea()));
                    found[i]++;
                }
            }
            if (hits.size() > before && Long.bitCount(ideasWithin(stretch, hits)) == ideas) {
                break;
            }
        }
        return hits;
    }

    /** A bit for each sought thing in the stretch that ends with the last hit. */
    private static long ideasWithin(int stretch, List<Hit> hits) {
        long bits = 0;
        for (int i = hits.size() - 1;
                i >= 0 && hits.get(hits.size() - 1).end() - hits.get(i).start() < stretch;
                i--) {
            bits |= 1L << hits.get(i).idea();
        }
        return bits;
    }

    /** The next place where a target may begin, or -1. */
    private int candidate(char[] text, int from) {
        int code = 0;
        for (int last = from; last < text.length; last++) {
            code = next(code, text[last]);
            if ((beginnings[code >>> 6] & (1L << code)) != 0 && last - from >= CODED - 1) {
                return last - (CODED - 1);
            }
        }
        return -1;
    }

    private static boolean startsWord(String text, int at) {
        return at == 0 || !Analyzer.isWordCharacter(text.charAt(at - 1)) || Character.isIdeographic(text.charAt(at));
    }
}
