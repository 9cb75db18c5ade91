package org.fabriclore.web.view;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.FacetValue;

/** A pasted text and what was found in it. It lives for one request. */
public record Paste(String text, Matches matches, Listing listing) {

    /** A browser takes seconds to lay out megabytes in a text field. */
    private static final int LONGEST_EDITABLE = 100_000;

    private static final int MOST_OFFERS = 8;
    private static final int MOST_KEYWORDS = 6;
    private static final Pattern WORD = Pattern.compile("\\w{2,}+");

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

    /** The leading error's page under the filters in force. An error that no thread reports has no page. */
    public Optional<String> linkToShare() {
        SearchState state = listing.state();
        Request filters = state.request().with(Facet.ERROR, List.of()).page(0, Request.DEFAULT.limit());
        return leading()
                .filter(error -> error.threads() > 0)
                .map(error -> new SearchState(state.frame(), "/errors/" + error.id(), "", filters, null, null).href());
    }

    /** Whether a result has the leading error, but only as what followed from another. */
    public boolean archivedAsFallout() {
        String id = leading().map(Matches.PastedError::id).orElse(null);
        return matches.results().stream()
                .anyMatch(
                        result -> result.why() != null && result.why().errorId().equals(id));
    }

    /** The first words of the leading error's title, as a keyword search takes them. Empty without an error. */
    public String keywords() {
        String title = leading().map(Matches.PastedError::title).orElse("");
        List<String> words =
                WORD.matcher(title).results().map(MatchResult::group).distinct().toList();
        int count = Math.min(words.size(), MOST_KEYWORDS);
        while (Keywords.isPaste(String.join(" ", words.subList(0, count)))) {
            count--;
        }
        return String.join(" ", words.subList(0, count));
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
