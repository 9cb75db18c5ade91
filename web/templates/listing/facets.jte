@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Listing listing
!{var state = listing.state();}
<section class="facets" aria-label="Filters">
  <a class="skip" href="#total">Skip the filters</a>
  <input type="checkbox" id="show-filters" class="unseen" checked="${state.expanded() != null || !listing.chips().isEmpty()}">
  <label for="show-filters" class="button">Filter by HCA, OFED, distro…</label>
  <div class="panels">
    @for(var panel : listing.panels())
      <div class="facet" id="${panel.anchor()}">
        <h2>${panel.facet().label()}</h2>
        @if(panel.facet() == Facet.YEAR)
          @template.listing.histogram(histogram = Histogram.of(listing.values(Facet.YEAR)), state = state)
        @endif
        @if(panel.expanded())
          <input type="search" class="sieve" aria-label="Filter the values of ${panel.facet().label()}" placeholder="Filter" hidden>
        @endif
        @if(!panel.nodes().isEmpty())
          @template.listing.values(panel = panel, nodes = panel.nodes(), state = state)
        @endif
        !{var unstated = listing.unstated(panel.facet()).orElse(null);}
        @if(unstated != null)
          @template.parts.go(move = state.toggling(panel.facet(), unstated.value()).move(), kind = "value unstated", current = unstated.chosen(),
            content = @`<span class="name">or not stated</span> <span class="count">${Words.number(unstated.count())}</span>`)
        @endif
        @if(panel.expanded())
          @template.parts.go(move = state.expanding(null).moveTo(panel.anchor()), kind = "more", content = @`Fewer<span class="unseen"> values of ${panel.facet().label()}</span>`)
        @elseif(panel.hasMore())
          @template.parts.go(move = state.expanding(panel.facet()).moveTo(panel.anchor()), kind = "more", content = @`More<span class="unseen"> values of ${panel.facet().label()}</span>…`)
        @endif
      </div>
    @endfor
  </div>
</section>
