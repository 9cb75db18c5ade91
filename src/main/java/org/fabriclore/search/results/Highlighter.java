package org.fabriclore.search.results;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import org.fabriclore.index.Analyzer;
import org.fabriclore.search.query.Sought;

/** Finds where a text holds what a query sought. It analyses only the words that begin like a sought term. */
public record Highlighter(Sought sought) {
    private static final int MOST_HITS_A_TERM = 200;

    /** A word, and the number of the sought thing that it is. */
    record Hit(int start, int end, int idea) {}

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

    List<Hit> hits(String text) {
        List<Hit> hits = new ArrayList<>();
        if (sought.size() == 0) {
            return hits;
        }
        // The dotted capital I is the one letter that grows in lower case, which would shift every span.
        String lower = text.replace('İ', 'I').toLowerCase(Locale.ROOT);
        int idea = 0;
        for (Set<String> terms : sought.ideas()) {
            for (String term : terms) {
                // Stemming can rewrite a last letter: "library" becomes "librari".
                String start = term.length() > 3 && (term.endsWith("i") || term.endsWith("e"))
                        ? term.substring(0, term.length() - 1)
                        : term;
                find(
                        lower,
                        start,
                        word -> word.equals(term) || Analyzer.joinedTerms(word).equals(term),
                        idea,
                        hits);
            }
            idea++;
        }
        for (String prefix : sought.prefixes()) {
            find(lower, prefix, word -> true, idea++, hits);
        }
        hits.sort(Comparator.comparingInt(Hit::start));
        return hits;
    }

    private static void find(String lower, String start, Predicate<String> fits, int idea, List<Hit> hits) {
        int most = hits.size() + MOST_HITS_A_TERM;
        for (int at = lower.indexOf(start); at >= 0 && hits.size() < most; at = lower.indexOf(start, at + 1)) {
            if (at == 0 || !Analyzer.isWordCharacter(lower.charAt(at - 1))) {
                int end = at + start.length();
                while (end < lower.length() && Analyzer.isWordCharacter(lower.charAt(end))) {
                    end++;
                }
                if (fits.test(lower.substring(at, end))) {
                    hits.add(new Hit(at, end, idea));
                }
            }
        }
    }
}
