package org.fabriclore.index;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A query over analysed terms: all that a backend has to translate. Text is scored by BM25. */
public sealed interface Query {

    /** Every thread, with a score of 0. */
    record All() implements Query {}

    record Term(Field field, String term) implements Query {}

    /** Two or more terms in a row, in a {@link Field.Type#TEXT} field. */
    record Phrase(Field field, List<String> terms) implements Query {}

    /** Any term that starts so, with a score of 1. */
    record Prefix(Field field, String prefix) implements Query {}

    /** Threads started at or after {@code from} and before {@code until}, with a score of 0. */
    record Started(@Nullable Instant from, @Nullable Instant until) implements Query {}

    /**
     * All of {@code must}, none of {@code not}, and at least {@code atLeast} of {@code should}; the scores add up. With
     * no {@code must}, at least one {@code should} has to match.
     */
    record Bool(List<Query> must, List<Query> should, int atLeast, List<Query> not) implements Query {}

    /** Any of the clauses, with the score of the best. */
    record Best(List<Query> clauses) implements Query {}

    /** These threads, with a score of 0. */
    record Ids(List<String> threadIds) implements Query {}

    record Boost(Query query, float factor) implements Query {}

    /** Matches as the query does, with this score. */
    record Fixed(Query query, float score) implements Query {}

    static Query anyOf(List<Query> clauses) {
        return clauses.size() == 1 ? clauses.get(0) : new Bool(List.of(), clauses, 1, List.of());
    }

    static Query allOf(List<Query> clauses) {
        return clauses.size() == 1 ? clauses.get(0) : new Bool(clauses, List.of(), 0, List.of());
    }

    /** One term, or a phrase of several. */
    static Query sequence(Field field, List<String> terms) {
        return terms.size() == 1 ? new Term(field, terms.get(0)) : new Phrase(field, terms);
    }

    default Query boost(float factor) {
        return new Boost(this, factor);
    }

    default Query fixed(float score) {
        return new Fixed(this, score);
    }

    /** Matches the same threads, with those higher that also match the bonuses. */
    default Query lifted(List<Query> bonuses) {
        return new Bool(List.of(this), bonuses, 0, List.of());
    }
}
