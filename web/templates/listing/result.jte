@import java.util.List
@import org.fabriclore.extract.answers.Status
@import org.fabriclore.search.query.Facet
@import org.fabriclore.search.results.Result
@import org.fabriclore.web.view.*
@param Result result
@param SearchState state
@param boolean near = false
@param String fixAbove = null
!{var answer = result.answer(); var why = result.why();}
<li class="result" data-stop>
  <input type="checkbox" form="ticked" name="id" value="${answer == null ? result.messageId() : answer.messageId()}" aria-label="Tick for a reply: ${Words.title(result.title())}">
  <div>
    <h3>@if(near)<span class="match near" title="It lacks most of your words">Near in meaning</span> @elseif(result.match() != null)<span class="match ${result.match().key()}">${result.match() == Result.Match.SAME ? "Same error" : "Similar"}</span> @endif<a href="${state.open(result)}" data-open>${Words.title(result.title())}</a></h3>
    @if(why != null)
      <dl class="comparison" title="Where the two lines differ is underlined">
        <dt>Yours</dt><dd><code>${Marked.of(why.yours(), why.yourDifferences())}</code></dd>
        <dt><a href="${why.url()}">Archived</a></dt><dd><code>${Marked.of(why.archived(), why.archivedDifferences())}</code></dd>
      </dl>
    @elseif(!result.snippet().isEmpty())
      <p class="snippet">${Marked.of(result.snippet(), result.highlights())}</p>
    @endif
    @template.parts.notes(notes = result.notes().stream().filter(note -> note.errorId() == null || result.match() == null && !state.path().startsWith("/errors/")).toList())
    @if(answer != null && answer.messageId().equals(fixAbove))
      <p class="answer-line solved"><a href="#fixes">Fix</a> <span class="quiet">shown above</span></p>
    @elseif(answer != null)
      <p class="answer-line ${result.status().key()}"><a href="${answer.url()}">${result.status() == Status.SOLVED ? "Fix" : answer.patch() == null ? "Advice" : "Patch"}</a> @if(answer.patch() != null && !result.title().endsWith(answer.patch()) && !answer.text().equals(answer.patch()))<strong>${answer.patch()}.</strong> @endif${answer.text()}</p>
    @endif
    @template.cluster.compared(compared = result.compared())
    @if(!result.reposts().isEmpty())
      <details class="reposts"><summary>${Words.count(result.reposts().size(), "other posting")} of this patch</summary>
        <ul>@for(var repost : result.reposts())<li><a href="${repost.url()}">${repost.title()}</a></li>@endfor</ul>
      </details>
    @endif
    <p class="meta">
      @template.parts.status(status = result.status(), kind = result.kind())
      <span><bdi>${Words.author(result.author())}</bdi> · ${String.join(", ", result.lists())} · ${Words.day(result.date())} · ${Words.count(result.mails(), "mail")}</span>
      @for(var tag : Listing.tags(result))
        !{var facet = Facet.of(tag.kind()).orElseThrow();}
        @template.parts.go(move = state.with(facet, List.of(tag.value())).move(), kind = "tag", label = "Only " + tag.value(), content = @`${tag.value()}`)
      @endfor
    </p>
  </div>
</li>
