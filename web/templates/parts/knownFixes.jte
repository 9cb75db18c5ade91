@import gg.jte.Content
@import java.util.List
@import org.fabriclore.search.knowledge.KnownFix
@import org.fabriclore.search.thread.Quotation
@import org.fabriclore.web.view.*
@param Frame frame
@param List<KnownFix> fixes
@param Content others = null
<section class="card known-fixes" aria-labelledby="fixes">
  <h2 id="fixes">${fixes.get(0).confirmed() > 0 ? "What fixed it" : "What was suggested"}</h2>
  <ol>
    @for(var fix : fixes)
      <li>
        <p class="by">
          @if(fix.confirmed() == 0)<span class="badge suggested">${fix.patch() == null ? "Not confirmed" : "Patch, not known to be applied"}</span>
          @else<span class="badge solved">${fix.patch() == null ? "Confirmed in " + Words.count(fix.confirmed(), "thread") : "Applied patch"}</span>@endif
          <a href="${fix.url()}"><bdi>${fix.patch() == null ? Words.author(fix.author()) : fix.patch()}</bdi></a>
          @if(fix.commit() != null)· commit <code>${fix.commit().substring(0, Math.min(12, fix.commit().length()))}</code>@endif
          · <a href="${frame.cite(frame.whole(fix.url()))}" data-cite>Copy for reply</a>
        </p>
        @if(!fix.text().equals(fix.patch()))<blockquote>${Marked.linked(Quotation.unwrapped(fix.text()), List.of())}</blockquote>@endif
        @if(fix.threads().size() > 1)
          <details><summary>In ${Words.count(fix.threads().size(), "thread")}</summary>
            <ul>@for(var thread : fix.threads())<li><a href="${thread.url()}">${Words.title(thread.title())}</a></li>@endfor</ul>
          </details>
        @endif
      </li>
    @endfor
  </ol>
  @if(others != null)<p class="by">${others}</p>@endif
</section>
