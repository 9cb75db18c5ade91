package org.fabriclore.web.view;

import java.util.List;
import java.util.Optional;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.results.FacetValue;

/** A pasted text and what was found in it. It lives for one request. */
public record Paste(String text, Matches matches, Listing listing) {

    /** A browser takes seconds to lay out megabytes in a text field. */
    private static final int LONGEST_EDITABLE = 100_000;

    private static final int MOST_OFFERS = 8;

    /** A filter that the paste's own facts suggest. */
    public record Offer(Facet facet, FacetValue value) {}

    public boolean editable() {
        return text.length() <= LONGEST_EDITABLE;
    }

    public long lines() {
        return text.chars().filter(c -> c == '\n').count() + 1;
    }

    public Optional<Matches.PastedError> leading() {
        return matches.errors().stream().filter(Matches.PastedError::leading).findFirst();
    }

    /** For each fact, the most exact value that some result has: an offer never leads to an empty page. */
    public List<Offer> offers() {
        return matches.facts().stream()
                .flatMap(fact -> Facet.of(fact.kind()).flatMap(facet -> offer(facet, fact)).stream())
                .distinct()
                .limit(MOST_OFFERS)
                .toList();
    }

    private Optional<Offer> offer(Facet facet, Fact fact) {
        return listing.values(facet).stream()
                .filter(value -> value.count() > 0)
                .filter(value -> fact.value().equals(value.value())
                        || (facet.nests() && SearchState.below(fact.value(), value.value())))
                .reduce((broader, narrower) -> narrower)
                .map(value -> new Offer(facet, value));
    }
}
