@import org.fabriclore.search.results.Result
@import org.fabriclore.web.view.Words
@param Result thread
<li data-stop>
  <a href="${thread.url()}" data-open>${Words.title(thread.title())}</a>
  <div class="meta">@template.parts.status(status = thread.status(), kind = thread.kind()) ${String.join(", ", thread.lists())} · ${Words.day(thread.date())}</div>
</li>
