package org.fabriclore.web.view;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fabriclore.index.Search;
import org.fabriclore.search.Library;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.knowledge.ErrorIndex;
import org.fabriclore.search.knowledge.Stats;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.FacetValue;
import org.fabriclore.search.results.Result;

/**
 * The home page: what this archive holds.
 *
 * @param examples searches that find something here
 * @param solved the latest problems with a confirmed fix
 */
public record Overview(Stats stats, List<String> examples, List<ErrorIndex.Entry> errors, List<Result> solved) {

    private static final int ROWS = 8;
    private static final int MOST_SYMPTOMS = 3;
    private static final List<String> SYMPTOMS = List.of(
            "\"retry exceeded\"", "memlock limit", "port stuck in INIT", "mpirun hangs", "slow bandwidth", "timeout");

    public static Overview of(Library library) throws IOException {
        Stats stats = library.stats();
        Request brief = Request.DEFAULT.page(0, ROWS).counting(0);
        List<String> examples = new ArrayList<>();
        for (String symptom : SYMPTOMS) {
            if (examples.size() < MOST_SYMPTOMS && finds(symptom, library)) {
                examples.add(symptom);
            }
        }
        for (Facet facet : List.of(Facet.HCA, Facet.DISTRO)) {
            Optional<String> commonest = stats.facets().getOrDefault(facet, List.of()).stream()
                    .map(FacetValue::value)
                    .map(value -> facet.key() + ":" + (value.contains(" ") ? '"' + value + '"' : value))
                    .findFirst();
            if (commonest.isPresent()) {
                String solved = commonest.get() + " is:solved";
                examples.add(finds(solved, library) ? solved : commonest.get());
            }
        }
        return new Overview(
                stats,
                examples,
                library.snapshots()
                        .use(snapshot -> ErrorIndex.forUsers(brief, snapshot, library.links()))
                        .errors(),
                library.search("is:solved is:problem", brief.sorted(Search.Order.NEWEST))
                        .results());
    }

    private static boolean finds(String query, Library library) throws IOException {
        SearchResults found = library.search(query, Request.DEFAULT.page(0, 0).counting(0));
        return found.total() > 0 && !found.relaxed();
    }

    /** The commonest values of a facet, without their versions. */
    public List<FacetValue> commonest(Facet facet) {
        return values(facet).stream()
                .filter(value -> value.parent() == null)
                .limit(ROWS)
                .toList();
    }

    public List<FacetValue> values(Facet facet) {
        return stats.facets().getOrDefault(facet, List.of());
    }

    public int solvedThreads() {
        return values(Facet.STATUS).stream()
                .filter(status -> status.value().equals("solved"))
                .mapToInt(FacetValue::count)
                .sum();
    }
}
