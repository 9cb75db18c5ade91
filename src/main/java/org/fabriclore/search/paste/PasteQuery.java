package org.fabriclore.search.paste;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.index.Analyzer;
import org.fabriclore.index.ErrorTerms;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;
import org.fabriclore.index.Spellings;
import org.fabriclore.search.paste.PasteClues.Clue;
import org.fabriclore.search.query.Ranking;
import org.fabriclore.search.query.TextQueries;

/** Ranks the close threads by signature, then by lines and frames, then by text. A term scores by its rarity, times its {@link Ranking}. */
final class PasteQuery {

    // With the bounds of PasteClues, these keep a query under the 1,024 clauses that backends allow.
    static final int MOST_PAIRS = 16;
    static final int MOST_WORDS = 16;
    private static final int MOST_NAMES = 4;

    static final List<Field> TEXTS = List.of(Field.SUBJECT, Field.QUESTION, Field.ANSWER, Field.REPLIES);

    private PasteQuery() {}

    static Query of(PasteClues paste) {
        List<Query> ways = new ArrayList<>();
        paste.sought().ifPresent(error -> ways.add(sameOrVerbatim(error).fixed(Ranking.PASTED_ERROR)));
        paste.counted().stream()
                .filter(error -> !error.fallout() && !error.vague())
                .forEach(error -> ways.add(signature(error).boost(Ranking.SIGNATURE)));
        paste.lines().forEach(clue -> ways.add(line(clue.line()).boost(clue.weight())));
        ways.add(trace(paste.frames()));
        ways.add(retold(paste.words()));
        ways.addAll(names(paste));
        return Closeness.to(paste).fixed(0).lifted(ways);
    }

    static Query signature(Failure error) {
        return new Query.Term(Field.ERROR, error.id());
    }

    /** A thread that has the very line, if only as fallout, is as near as one that words the error otherwise. */
    private static Query sameOrVerbatim(Failure error) {
        // The head of a kernel report says little without its trace.
        return error.frames().isEmpty()
                ? Query.anyOf(List.of(signature(error), wording(LogLine.of(error))))
                : signature(error);
    }

    static Query wording(LogLine line) {
        return new Query.Term(Field.LOGS, ErrorTerms.wording(line));
    }

    private static Query line(LogLine line) {
        List<Query> pairs = ErrorTerms.pairs(line.words()).stream()
                .distinct()
                .limit(MOST_PAIRS)
                .<Query>map(pair -> new Query.Term(Field.LOGS, pair))
                .toList();
        List<Query> ways = new ArrayList<>(List.of(
                wording(line).boost(Ranking.WORDING),
                // The thread that opens with a line reports it. One that has it further down may only have run into it.
                new Query.Term(Field.OPENING_ERRORS, ErrorTerms.wording(line)).boost(Ranking.OPENING),
                new Query.Term(Field.LOGS, ErrorTerms.shape(line)).boost(Ranking.SHAPE),
                new Query.Term(Field.LOGS, ErrorTerms.verbatim(line)).boost(Ranking.VERBATIM),
                atLeast(pairs, (pairs.size() + 2) / 3).boost(Ranking.WORD_PAIRS / root(pairs.size()))));
        String function = line.function();
        if (function != null) {
            ways.add(new Query.Term(Field.FRAMES, function).boost(Ranking.FUNCTION));
        }
        return Query.anyOf(ways);
    }

    private static Query trace(List<Clue> frames) {
        Map<Query, Float> weights = new LinkedHashMap<>();
        String callee = null;
        for (Clue clue : frames) {
            String function = clue.line().function();
            if (function == null) {
                continue;
            }
            weights.merge(new Query.Term(Field.FRAMES, function), Ranking.FUNCTION * clue.weight(), Math::max);
            weights.merge(
                    new Query.Term(Field.LOGS, ErrorTerms.verbatim(clue.line())),
                    Ranking.SAME_BUILD * clue.weight(),
                    Math::max);
            if (clue.line().role() == LogLine.Role.FRAME) {
                if (callee != null) {
                    String call = ErrorTerms.pairs(List.of(callee, function)).get(0);
                    weights.merge(new Query.Term(Field.LOGS, call), Ranking.CALL * clue.weight(), Math::max);
                }
                callee = function;
            }
        }
        List<Query> terms = new ArrayList<>();
        weights.forEach((term, weight) -> terms.add(term.boost(weight)));
        return atLeast(terms, 1);
    }

    /** Most of the words in one part of a thread, for a report that retells the error. */
    private static Query retold(List<String> sought) {
        List<String> words = Analyzer.terms(String.join(" ", sought)).stream()
                .filter(word -> !TextQueries.isStopWord(word))
                .distinct()
                .limit(MOST_WORDS)
                .toList();
        List<Query> places = TEXTS.stream()
                .map(field -> atLeast(
                        words.stream()
                                .<Query>map(word -> new Query.Term(field, word))
                                .toList(),
                        words.size() - words.size() / 3))
                .toList();
        return Query.anyOf(places).boost(Ranking.RETOLD / root(words.size()));
    }

    /** People name the function that crashed where they paste no trace, and put it in the subject where they do. */
    private static List<Query> names(PasteClues paste) {
        Stream<String> inLine = paste.lines().stream()
                .limit(1)
                .flatMap(clue -> clue.line().function() != null
                        ? Stream.of(clue.line().function())
                        : clue.line().words().stream());
        List<String> names = Stream.concat(inLine, paste.functions())
                .map(name -> name.replaceFirst("^_+", ""))
                .filter(name -> name.indexOf('_') > 0)
                .distinct()
                .limit(MOST_NAMES)
                .toList();
        List<Query> ways = new ArrayList<>();
        for (String name : names) {
            ways.add(new Query.Term(Field.SPELLINGS, Spellings.of(name)).boost(Ranking.NAME_IN_TEXT));
        }
        names.stream()
                .limit(1)
                .map(Analyzer::terms)
                .filter(terms -> !terms.isEmpty())
                .forEach(terms -> ways.add(Query.sequence(Field.SUBJECT, terms).boost(Ranking.NAME_IN_SUBJECT)));
        return ways;
    }

    static Query atLeast(List<Query> clauses, int least) {
        return new Query.Bool(List.of(), clauses, Math.max(1, least), List.of());
    }

    /** A long line has more to match, but is not worth that much more. */
    private static float root(int count) {
        return (float) Math.sqrt(Math.max(1, count));
    }
}
