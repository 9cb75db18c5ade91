package org.fabriclore.search.keyword;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * One page of a search.
 *
 * @param relaxed whether no thread has all the words, so that these have only some
 * @param didYouMean the query with misspelt words mended from the archive's own
 * @param loosen where filters leave nothing, what dropping each would give
 * @param notice anything else that the user should know about how the query was read
 * @param explanation why these threads need not have all the words, or why a question has none
 * @param nearInMeaning the ids of those of the results that were found by meaning, and lack most of the words
 */
public record SearchResults(
        int total,
        List<Result> results,
        Map<Facet, List<FacetValue>> facets,
        boolean relaxed,
        @Nullable String didYouMean,
        List<Loosening> loosen,
        @Nullable String notice,
        Method method,
        @Nullable String explanation,
        List<String> nearInMeaning) {

    /** For keywords. */
    public SearchResults(
            int total,
            List<Result> results,
            Map<Facet, List<FacetValue>> facets,
            boolean relaxed,
            @Nullable String didYouMean,
            List<Loosening> loosen,
            @Nullable String notice) {
        this(total, results, facets, relaxed, didYouMean, loosen, notice, Method.KEYWORDS, null, List.of());
    }

    /** How the threads were found: by strict keywords, or as a question, without or with the model. */
    public enum Method {
        KEYWORDS,
        WORDS,
        MEANING;

        @JsonValue
        public String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Without this facet's filter, so many threads match. */
    public record Loosening(Facet facet, int total) {}
}
