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
    private final long initials;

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
        initials = targets.stream()
                .mapToLong(target -> bitOf(target.start().charAt(0)))
                .reduce(0, (a, b) -> a | b);
    }

    /** In order, with the parts of one name joined. */
    public List<Span> spans(String text) {
        List<Span> spans = new ArrayList<>();
        for (Hit hit : hits(text)) {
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
        return hits(text, 1).stream().mapToLong(hit -> 1L << hit.idea()).reduce(0, (a, b) -> a | b);
    }

    List<Hit> hits(String text) {
        return hits(text, MOST_HITS_A_TERM);
    }

    private List<Hit> hits(String text, int mostEach) {
        List<Hit> hits = new ArrayList<>();
        int[] found = new int[targets.size()];
        int unfinished = targets.size();
        for (int at = 0; at < text.length() && unfinished > 0; at++) {
            if ((initials & bitOf(text.charAt(at))) != 0 && startsWord(text, at)) {
                for (int i = 0; i < found.length; i++) {
                    int end = found[i] < mostEach ? targets.get(i).endOfWordAt(text, at) : -1;
                    if (end >= 0) {
                        hits.add(new Hit(at, end, targets.get(i).idea()));
                        unfinished -= ++found[i] == mostEach ? 1 : 0;
                    }
                }
            }
        }
        return hits;
    }

    private static boolean startsWord(String text, int at) {
        return at == 0 || !Analyzer.isWordCharacter(text.charAt(at - 1)) || Character.isIdeographic(text.charAt(at));
    }

    /** The same for both cases of a letter. All characters beyond ASCII share one bit. */
    private static long bitOf(char c) {
        return c >= 0x80 ? 1L << 31 : 1L << (c >= 'A' ? c & 31 : c | 32);
    }
}
