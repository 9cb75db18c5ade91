package org.fabriclore.search.query;

import java.util.List;
import java.util.Set;
import org.fabriclore.index.Analyzer;

/**
 * What to mark in the text that a query found.
 *
 * @param ideas for each thing asked for, the analysed terms that stand for it
 * @param prefixes in lower case
 */
public record Sought(List<Set<String>> ideas, List<String> prefixes) {

    /** Each telling word of a text. */
    public static Sought wordsOf(String text) {
        return new Sought(
                Analyzer.terms(text).stream()
                        .filter(term -> !TextQueries.isStopWord(term))
                        .distinct()
                        .limit(Keywords.MOST_WORDS)
                        .map(Set::of)
                        .toList(),
                List.of());
    }

    public int size() {
        return ideas.size() + prefixes.size();
    }
}
