package org.fabriclore.search.knowledge;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Facets;
import org.fabriclore.search.snapshot.Snapshot;

/**
 * What the archive holds, without hidden mail.
 *
 * @param sample whether it is the invented sample
 * @param errors distinct ones
 * @param unread things in the corpus that could not be read as mail
 * @param facets thread counts over everything
 */
public record Stats(
        boolean sample, long mails, int threads, long errors, long unread, Map<Facet, List<FacetValue>> facets) {

    public static Stats of(Snapshot snapshot) throws IOException {
        Search everything = Request.DEFAULT.toSearch(new Query.All(), 0, snapshot.vocabulary());
        Hits hits = snapshot.searcher().search(everything);
        Catalog catalog = snapshot.catalog();
        return new Stats(
                snapshot.generation().recipe().sample(),
                catalog.findings().mails(),
                hits.total(),
                catalog.findings().distinctErrors(),
                catalog.units().skips(),
                new Facets(snapshot).of(everything, hits));
    }
}
