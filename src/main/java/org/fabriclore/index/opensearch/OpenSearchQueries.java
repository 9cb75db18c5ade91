package org.fabriclore.index.opensearch;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Field;
import org.fabriclore.index.Query;

/** Translates the query tree. */
final class OpenSearchQueries {

    private static final Map<String, Object> EVERYTHING = Map.of("match_all", Map.of());
    private static final Map<String, Object> NOTHING = Map.of("match_none", Map.of());

    private OpenSearchQueries() {}

    static Map<String, Object> of(Query query) {
        if (query instanceof Query.Term term) {
            return Map.of("term", Map.of(term.field().key(), term.term()));
        } else if (query instanceof Query.Phrase phrase) {
            return Map.of("match_phrase", Map.of(phrase.field().key(), String.join(" ", phrase.terms())));
        } else if (query instanceof Query.Prefix prefix) {
            return Map.of("prefix", Map.of(prefix.field().key(), prefix.prefix()));
        } else if (query instanceof Query.Bool bool) {
            return bool(bool);
        } else if (query instanceof Query.Best best) {
            return best.clauses().isEmpty() ? NOTHING : Map.of("dis_max", Map.of("queries", all(best.clauses())));
        } else if (query instanceof Query.Ids ids) {
            return scoring(0, Map.of("ids", Map.of("values", ids.threadIds())));
        } else if (query instanceof Query.Boost boost) {
            return Map.of("bool", Map.of("must", of(boost.query()), "boost", boost.factor()));
        } else if (query instanceof Query.Fixed fixed) {
            return scoring(fixed.score(), of(fixed.query()));
        } else if (query instanceof Query.Started started) {
            return scoring(0, range(started));
        } else if (query instanceof Query.All) {
            return scoring(0, EVERYTHING);
        }
        throw new IllegalArgumentException("OpenSearch has no translation for " + query);
    }

    /** Any value within a facet, all across facets. */
    static Map<String, Object> filter(Map<Field, List<String>> chosen) {
        List<Map<String, Object>> facets = chosen.entrySet().stream()
                .filter(facet -> !facet.getValue().isEmpty())
                .map(facet ->
                        Map.<String, Object>of("terms", Map.of(facet.getKey().key(), facet.getValue())))
                .toList();
        return facets.isEmpty() ? EVERYTHING : Map.of("bool", Map.of("filter", facets));
    }

    private static Map<String, Object> bool(Query.Bool bool) {
        int atLeast = bool.must().isEmpty() ? Math.max(1, bool.atLeast()) : bool.atLeast();
        // OpenSearch would take a query without positive clauses for one that matches everything.
        if (atLeast > bool.should().size()) {
            return NOTHING;
        }
        return Map.of(
                "bool",
                Map.of(
                        "must", all(bool.must()),
                        "should", all(bool.should()),
                        "minimum_should_match", atLeast,
                        "must_not", all(bool.not())));
    }

    private static List<Map<String, Object>> all(List<Query> clauses) {
        return clauses.stream().map(OpenSearchQueries::of).toList();
    }

    private static Map<String, Object> range(Query.Started started) {
        Map<String, Long> bounds = new HashMap<>();
        bounds.put(
                "gte", started.from() == null ? Long.MIN_VALUE : started.from().getEpochSecond());
        if (started.until() != null) {
            bounds.put("lt", started.until().getEpochSecond());
        }
        return Map.of("range", Map.of(Schema.STARTED, bounds));
    }

    private static Map<String, Object> scoring(float score, Map<String, Object> query) {
        return Map.of("constant_score", Map.of("filter", query, "boost", score));
    }
}
