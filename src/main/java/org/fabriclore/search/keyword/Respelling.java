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
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.index.Searcher;
import org.fabriclore.search.query.TextQueries;

/**
 * "Did you mean": mends the words of a query that the archive all but lacks, from the words that it has.
 *
 * @param foundNothing if not, only long words that lie one edit from a common one are mended
 */
record Respelling(Searcher searcher, boolean foundNothing) {
    private static final Pattern WORD = Pattern.compile("(?<![^\\s\"])[a-zA-Z][a-zA-Z_]{3,30}+(?![^\\s\"])");
    private static final int MOST_WORDS = 8;

    /** The archive has other people's typing errors too, so a rare word still yields to a far commoner one. */
    private static final int FAR_COMMONER = 30;

    /** A shorter word has too many real neighbours. */
    private static final int LONG_WORD = 7;
    /** A word in no more threads than this can be a slip; a long one, which many people get wrong, in the next. */
    private static final int RARE = 2;

    private static final int RARE_IF_LONG = 20;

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
        boolean isLong = word.length() >= LONG_WORD;
        if (!isLong && !foundNothing) {
            return Optional.empty();
        }
        int rare = isLong ? RARE_IF_LONG : RARE;
        int asSpelt = threadsWith(new Query.Term(Field.SPELLINGS, word));
        // Counting its other forms costs more, and a word that is common as spelt does not need it.
        int own = foundNothing || asSpelt > rare ? asSpelt : threadsWith(TextQueries.anywhere(Analyzer.terms(word)));
        if (own > rare) {
            return Optional.empty();
        }
        boolean twoEdits = isLong && foundNothing && own <= RARE;
        List<String> likeliestFirst = searcher.spelledLike(word).stream()
                .filter(count -> count.threads() > own * FAR_COMMONER)
                .filter(count -> twoEdits || oneEditApart(word, count.value()))
                .sorted(Comparator.comparingLong((Hits.Count count) ->
                                (long) count.threads() * (oneEditApart(word, count.value()) ? FAR_COMMONER : 1))
                        .thenComparing(Hits.Count::value)
                        .reversed())
                .map(Hits.Count::value)
                .toList();
        for (String other : likeliestFirst) {
            // A backend's word list counts deleted documents too, and so still has the words of hidden mail.
            if (threadsWith(new Query.Term(Field.SPELLINGS, other)) > own * FAR_COMMONER) {
                return Optional.of(other)
                        .filter(any -> !Analyzer.joinedTerms(other).equals(Analyzer.joinedTerms(word)));
            }
        }
        return Optional.empty();
    }

    private int threadsWith(Query word) throws IOException {
        return searcher.search(Search.top(word, 0)).total();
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
