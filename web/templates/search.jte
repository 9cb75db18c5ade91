@import java.util.List
@import org.fabriclore.search.keyword.SearchResults
@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Frame frame
@param SearchResults found
@param Listing listing
!{var state = listing.state(); boolean ranked = !state.text().isEmpty() || !state.chosen(Facet.ERROR).isEmpty();}
@template.parts.layout(frame = frame, title = listing.summary(), section = "threads", feed = state.feed(),
  description = Words.count(listing.total(), "thread") + " from the InfiniBand and MPI mailing lists.",
  box = @`@template.parts.box(state = state, text = state.text())`, content = @`
  <h1 class="unseen">Search: ${listing.summary()}</h1>
  @template.listing.results(listing = listing, feed = state.feed(), best = ranked ? "Best match" : null, nearInMeaning = found.nearInMeaning(), notes = @`
    @if(found.didYouMean() != null)
      <p class="note">Did you mean <a href="${state.about(found.didYouMean()).href()}">${found.didYouMean()}</a>?</p>
    @endif
    @if(found.explanation() != null && listing.total() > 0)
      <p class="${found.relaxed() || !found.nearInMeaning().isEmpty() && found.nearInMeaning().size() == found.results().size() ? "note" : "method"}">${found.explanation()}</p>
    @endif
    @if(found.notice() != null)
      <p class="note">${found.notice()}</p>
    @endif
  `, empty = found.explanation() != null ? @`@template.listing.nothingFits(why = found.explanation())` : @`
    <p><strong>Nothing matches. Try loosening the search:</strong></p>
    <ul>
      @for(var loosening : found.loosen())
        <li><a href="${state.with(loosening.facet(), List.of()).href()}">Remove the ${loosening.facet().label()} filter</a> for ${Words.count(loosening.total(), "thread")}.</li>
      @endfor
      @if(found.loosen().isEmpty() && !listing.chips().isEmpty())
        <li><a href="${state.unfiltered().href()}">Remove all filters</a>.</li>
      @endif
      @if(found.loosen().isEmpty() && !state.text().isEmpty())
        <li>Drop quotation marks and fields, or end a word with <code>*</code>. See the <a href="${frame.to("/help")}">search syntax</a>.</li>
        <li>If this is a Message-ID or an archive's address, that mail is not in this archive.</li>
      @endif
      <li>Paste the whole error or log. Host names, ranks and addresses do not get in the way.</li>
    </ul>
  `)
`)
