@import org.fabriclore.search.thread.Quotation
@import org.fabriclore.web.view.*
@param ThreadPage page
!{var thread = page.thread(); var answer = thread.answer();}
@if(!thread.fixes().isEmpty() || !thread.fixedReports().isEmpty())
  <section class="card patches" aria-label="Patches and reports">
    @if(!thread.fixes().isEmpty())
      <h2>${thread.fixes().size() == 1 ? "Patch" : "Patches"}</h2>
      <ul>
        @for(var fix : thread.fixes())
          <li>
            <a href="${fix.url()}">${fix.title()}</a>
            <p class="by">
              @if(fix.applied())<a class="applied" href="${fix.appliedUrl()}">${fix.progress()}</a>@else ${fix.progress()}@endif
              · <bdi>${Words.author(fix.author())}</bdi> · ${Words.day(fix.date())}${Words.reason(fix.evidence())}
            </p>
            @if(answer == null || !answer.messageId().equals(fix.messageId()))
              <details><summary>What it does</summary><blockquote>${page.marked(Quotation.unwrapped(fix.summary()))}</blockquote></details>
            @endif
            @if(!fix.reposts().isEmpty())
              <details><summary>${Words.count(fix.reposts().size(), "other posting")}</summary>
                @for(var repost : fix.reposts())<a class="go tag" href="${repost.url()}">${repost.tag().isEmpty() ? "No tag" : repost.tag()}</a> @endfor
              </details>
            @endif
          </li>
        @endfor
      </ul>
    @endif
    @if(!thread.fixedReports().isEmpty())
      <h2>Written for</h2>
      <ul class="briefs">
        @for(var link : thread.fixedReports())
          @template.parts.brief(thread = link.other())
        @endfor
      </ul>
    @endif
  </section>
@endif
