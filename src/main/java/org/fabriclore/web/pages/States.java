package org.fabriclore.web.pages;

import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.view.Frame;
import org.fabriclore.web.view.SearchState;

/** Reads back the addresses that {@link SearchState} writes. */
final class States {

    private States() {}

    static SearchState read(Params params, Frame frame, String path, String text) {
        Facet expanded = params.text("more")
                .map(typed -> BadRequest.choice("more", typed, Facet.class))
                .orElse(null);
        return new SearchState(
                frame,
                path,
                text,
                paged(params, Request.DEFAULT.limit())
                        .counting(expanded == null ? Request.DEFAULT.facetLimit() : Request.MOST_FACET_VALUES),
                params.text("pick").orElse(null),
                expanded);
    }

    /** Unlike the API, a page has no use for a limit of 0. */
    static Request paged(Params params, int usualLimit) {
        int limit = params.text("limit")
                .map(typed -> BadRequest.number("limit", typed, 1, Request.MOST_RESULTS))
                .orElse(usualLimit);
        Request request = params.request();
        return request.page(request.offset(), limit);
    }
}
