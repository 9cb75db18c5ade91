package org.fabriclore.search.keyword;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Searcher;

/** "Did you mean": mends the words of a query that the archive all but lacks, from the words that it has. */
record Respelling(Searcher searcher) {
    private static final Pattern WORD = Pattern.compile("(?<![^\\s\"])[a-zA-Z][a-zA-Z_]{3,30}+(?![^\\s\"])");
    private static final int MOST_WORDS = 8;

    /** The archive has other people's typing errors too, so a rare word still yields to a far commoner one. */
    private static final int FAR_COMMONER = 30;

    private static final int SHORTEST_FOR_TWO_EDITS = 7;

    Optional<String> of(String query) throws IOException {
        StringBuilder mended = new StringBuilder();
        Matcher word = WORD.matcher(query);
        for (int words = 0; words < MOST_WORDS && word.find(); words++) {
            word.appendReplacement(
                    mended,
                    Matcher.quoteReplacement(
                            better(word.group().toLowerCase(Locale.ROOT)).orElse(word.group())));
        }
        return Optional.of(word.appendTail(mended).toString()).filter(text -> !text.equals(query));
    }

    private Optional<String> better(String word) throws IOException {
        List<Hits.Count> near = searcher.spelledLike(word);
        int own = near.stream()
                .filter(count -> count.value().equals(word))
                .mapToInt(Hits.Count::threads)
                .sum();
        if (own > 2) {
            return Optional.empty();
        }
        String stem = Analyzer.joinedTerms(word);
        return near.stream()
                .filter(count -> count.threads() > own * FAR_COMMONER)
                .filter(count -> word.length() >= SHORTEST_FOR_TWO_EDITS || oneEditApart(word, count.value()))
                .max(Comparator.comparingLong((Hits.Count count) ->
                                (long) count.threads() * (oneEditApart(word, count.value()) ? FAR_COMMONER : 1))
                        .thenComparing(Hits.Count::value))
                .map(Hits.Count::value)
                .filter(other -> !Analyzer.joinedTerms(other).equals(stem));
    }

    /** One letter added, lost or changed, or two swapped. */
    private static boolean oneEditApart(String a, String b) {
        int from = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        int endA = a.length();
        int endB = b.length();
        while (from >= 0 && endA > from && endB > from && a.charAt(endA - 1) == b.charAt(endB - 1)) {
            endA--;
            endB--;
        }
        boolean swapped = from >= 0
                && endA == from + 2
                && endB == endA
                && a.charAt(from) == b.charAt(from + 1)
                && a.charAt(from + 1) == b.charAt(from);
        return swapped || Math.max(endA, endB) - from <= 1;
    }
}
