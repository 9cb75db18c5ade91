@import gg.jte.Content
@import java.util.List
@import org.fabriclore.index.Search
@import org.fabriclore.web.view.*
@param Listing listing
@param Content notes = null
@param Content empty = null
@param String best = "Best match"
@param String feed = null
@param String fixAbove = null
@param List<String> nearInMeaning = List.of()
!{var state = listing.state(); var order = state.request().order();}
<div class="listing">
  @template.listing.facets(listing = listing)
  <section class="found" aria-labelledby="total">
    ${notes}
    <div class="toolbar">
      <h2 id="total">${listing.total() == 0 ? "No threads" : Words.count(listing.total(), "thread")}</h2>
      @for(var chip : listing.chips())
        @template.parts.go(move = chip.removal(), kind = "chip", label = "Remove " + chip.facet().label() + " " + chip.label(),
          content = @`@if(!chip.label().contains(chip.facet().label()))<span class="quiet">${chip.facet().label()}</span> @endif<span class="name">${chip.label()}</span>`)
      @endfor
      @for(var facet : state.request().filters().keySet())
        !{var unstated = listing.unstated(facet).filter(value -> !value.chosen()).orElse(null);}
        @if(unstated != null)
          @template.parts.go(move = state.toggling(facet, unstated.value()).move(), kind = "widen", content = @`+ ${Words.number(unstated.count())} with ${facet.label()} not stated`)
        @endif
      @endfor
      @if(listing.chips().size() > 1)
        @template.parts.go(move = state.unfiltered().move(), content = @`Clear`)
      @endif
      <div class="orders" role="group" aria-label="Order">
        @if(listing.total() > 1)
          @if(best != null)
            @template.parts.go(move = state.sorted(Search.Order.RELEVANCE).move(), current = order == Search.Order.RELEVANCE, content = @`${best}`)
          @endif
          @template.parts.go(move = state.sorted(Search.Order.NEWEST).move(), current = order == Search.Order.NEWEST || (best == null && order == Search.Order.RELEVANCE), content = @`Newest`)
          @template.parts.go(move = state.sorted(Search.Order.OLDEST).move(), current = order == Search.Order.OLDEST, content = @`Oldest`)
        @endif
        @if(feed != null)
          <a class="go feed" href="${feed}" title="An Atom feed of new threads that match">Feed</a>
        @endif
      </div>
    </div>
    @if(listing.total() == 0)
      <div class="empty">
        @if(empty != null)
          ${empty}
        @else
          <p>Nothing fits these filters. @template.parts.go(move = state.unfiltered().move(), content = @`Remove them`)</p>
        @endif
      </div>
    @elseif(listing.results().isEmpty())
      <div class="empty"><p>This page lies past the last result. @template.parts.go(move = state.from(0).move(), content = @`Go to the first`)</p></div>
    @else
      <ol class="results">
        @for(var result : listing.results())
          @template.listing.result(result = result, state = state, near = nearInMeaning.contains(result.threadId()), fixAbove = fixAbove)
        @endfor
      </ol>
      <form id="ticked" action="${state.frame().to("/cite")}"><button class="button primary">Copy ticked threads for reply</button></form>
    @endif
    @template.parts.pager(pager = listing.pager())
  </section>
</div>
