package org.fabriclore.search.results;

import org.jspecify.annotations.Nullable;

/**
 * A value to narrow by.
 *
 * @param count the threads that choosing it alone in its facet would give
 * @param label for people: an error's title, otherwise the value
 * @param parent the listed value that this version lies below
 */
public record FacetValue(
        String value,
        int count,
        String label,
        boolean chosen,
        @Nullable String parent) {}
