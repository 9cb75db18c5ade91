@import org.fabriclore.web.view.Pager
@param Pager pager
@param String label = "Pages"
@if(pager.last() > 1)
  <nav class="pager" aria-label="${label}">
    @if(pager.current() > 1)
      @template.parts.go(move = pager.to(Math.min(pager.last(), pager.current() - 1)), content = @`← Previous`)
    @endif
    @for(int page : pager.numbers())
      @if(page > 1 && !pager.numbers().contains(page - 1))<span>…</span>@endif
      @template.parts.go(move = pager.to(page), current = page == pager.current(), label = "Page " + page, content = @`${page}`)
    @endfor
    @if(pager.current() < pager.last())
      @template.parts.go(move = pager.to(pager.current() + 1), content = @`Next →`)
    @endif
  </nav>
@endif
