package org.fabriclore.search.keyword;

import java.util.List;
import java.util.Map;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Result;
import org.jspecify.annotations.Nullable;

/**
 * One page of a keyword search.
 *
 * @param relaxed whether no thread has all the words, so that these have only some
 * @param didYouMean the query with misspelt words mended from the archive's own
 * @param loosen where filters leave nothing, what dropping each would give
 * @param notice anything else that the user should know about how the query was read
 */
public record SearchResults(
        int total,
        List<Result> results,
        Map<Facet, List<FacetValue>> facets,
        boolean relaxed,
        @Nullable String didYouMean,
        List<Loosening> loosen,
        @Nullable String notice) {

    /** Without this facet's filter, so many threads match. */
    public record Loosening(Facet facet, int total) {}
}
