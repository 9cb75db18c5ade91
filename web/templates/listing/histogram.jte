@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Histogram histogram
@param SearchState state
<div class="histogram">
  <div class="bars">
    @for(var bar : histogram.bars())
      @if(bar.threads() == 0 && !bar.chosen())
        <span></span>
      @else
        @template.parts.go(move = state.toggling(Facet.YEAR, bar.year()).move(), current = bar.chosen(), label = bar.year() + ": " + Words.count(bar.threads(), "thread"),
          content = @`<svg aria-hidden="true" data-year="${bar.year()}"><rect y="${100 - bar.percent()}%" width="100%" height="${bar.percent()}%"></rect></svg>`)
      @endif
    @endfor
  </div>
  <div class="axis" aria-hidden="true"><span>${histogram.first()}</span>@if(histogram.bars().size() > 1)<span>${histogram.last()}</span>@endif</div>
</div>
