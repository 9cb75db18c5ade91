package org.fabriclore.search.paste;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.ErrorTerms;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.index.Spellings;
import org.fabriclore.search.paste.PasteClues.Clue;
import org.fabriclore.search.query.TextQueries;

/** The floor on relevance: which threads are close enough to a paste to be listed. Shared words alone are not. */
final class Closeness {

    private static final int FEWEST_WORDS = 2;
    private static final int FEWEST_PAIRS = 3;
    private static final int FEWEST_RETOLD = 3;
    private static final int MOST_LINES = 4;
    private static final int INNER_FRAMES = 6;

    private Closeness() {}

    static Query to(PasteClues paste) {
        List<Query> ways = new ArrayList<>();
        for (Failure error : paste.counted()) {
            boolean leads = paste.leading().equals(Optional.of(error));
            if (leads || !(error.fallout() || error.vague() || error.warning())) {
                ways.add(PasteQuery.signature(error));
                ways.add(new Query.Term(Field.LOGS, ErrorTerms.asFallout(error)));
            }
        }
        // Without an error, one of the first lines of trouble may be what matters.
        int lines = paste.leading().isPresent() ? 1 : MOST_LINES;
        paste.lines().stream().limit(lines).map(Clue::line).forEach(line -> ways.add(printing(line)));
        paste.lines().stream().limit(1).map(Clue::line).forEach(line -> ways.add(retelling(line)));
        List<String> functions = paste.functions().limit(INNER_FRAMES).toList();
        ways.add(PasteQuery.atLeast(terms(Field.FRAMES, functions), Math.min(2, functions.size())));
        functions.stream().limit(1).filter(name -> name.indexOf('_', 2) > 0).forEach(innermost -> {
            ways.add(new Query.Term(Field.FRAMES, innermost));
            ways.add(new Query.Term(Field.SPELLINGS, Spellings.of(innermost.replaceFirst("^_+", ""))));
        });
        return Query.anyOf(ways);
    }

    /** Logs that have this line, or most of its pairs of neighbouring words. */
    private static Query printing(LogLine line) {
        List<String> pairs = ErrorTerms.pairs(line.ownWords()).stream()
                .distinct()
                .limit(PasteQuery.MOST_PAIRS)
                .toList();
        Query nearly = PasteQuery.atLeast(terms(Field.LOGS, pairs), Math.max(FEWEST_PAIRS, (pairs.size() + 1) / 2));
        return line.words().size() < FEWEST_WORDS ? nearly : Query.anyOf(List.of(PasteQuery.wording(line), nearly));
    }

    /** One part of a thread has all the words that say something, and some of them side by side. */
    private static Query retelling(LogLine line) {
        List<String> words = telling(line.words());
        List<Query> places = new ArrayList<>();
        for (Field field : telling(line.ownWords()).size() < FEWEST_RETOLD ? List.<Field>of() : PasteQuery.TEXTS) {
            List<Query> phrases = new ArrayList<>();
            for (int i = 1; i < words.size(); i++) {
                phrases.add(Query.sequence(field, words.subList(i - 1, i + 1)));
            }
            places.add(new Query.Bool(terms(field, words), phrases, Math.max(1, phrases.size() / 3), List.of()));
        }
        return PasteQuery.atLeast(places, 1);
    }

    private static List<String> telling(List<String> words) {
        return Analyzer.terms(String.join(" ", words)).stream()
                .filter(word -> !TextQueries.isStopWord(word) && !LogLine.isWordOfTrouble(word))
                .distinct()
                .limit(PasteQuery.MOST_WORDS)
                .toList();
    }

    private static List<Query> terms(Field field, List<String> terms) {
        return terms.stream().<Query>map(term -> new Query.Term(field, term)).toList();
    }
}
