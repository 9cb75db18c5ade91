@import org.fabriclore.search.knowledge.ErrorIndex
@import org.fabriclore.search.query.Request
@import org.fabriclore.web.view.*
@param Frame frame
@param ErrorIndex index
@param SearchState state
!{int offset = state.request().offset(); int limit = state.request().limit();}
@template.parts.layout(frame = frame, title = "Errors", section = "errors", canonical = frame.to("/errors"),
  description = "The errors reported on the InfiniBand and MPI lists, commonest first.", content = @`
  <div class="medium">
    <div class="heading">
      <div><h1>Errors</h1><p class="quiet">Commonest first. One failure is one entry, whichever host or library printed it.</p></div>
      <form class="choices" role="search" aria-label="Errors" action="${frame.to("/errors")}">
        <input type="search" name="q" value="${state.text()}" aria-label="Text in the error's title or message" placeholder="Title or message">
        <button class="button">Filter</button>
      </form>
    </div>
    @if(index.errors().isEmpty())
      <div class="empty"><p>No error here@if(!state.text().isEmpty()) is titled or printed so. <a href="${frame.search(state.text()).href()}">Search all mail for it</a>@endif.</p></div>
    @else
      @template.parts.errorTable(errors = index.errors())
    @endif
    <nav class="pager" aria-label="Pages">
      @if(offset > 0)<a class="go" href="${state.from(Math.max(0, offset - limit)).href()}">← Previous</a>@endif
      @if(index.more() && offset + 2 * limit <= Request.DEEPEST_RESULT)<a class="go" href="${state.from(offset + limit).href()}">Next →</a>@endif
    </nav>
  </div>
`)
