@import org.fabriclore.extract.answers.Status
@import org.fabriclore.extract.answers.ThreadKind
@import org.fabriclore.search.results.Snippet
@import org.fabriclore.search.thread.Quotation
@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadPage page
!{var thread = page.thread(); var answer = thread.answer(); var evidence = thread.evidence(); var first = page.first(); var patch = page.answeringPatch().orElse(null);}
<section class="card summary ${thread.status().key()}" aria-label="Question and answer">
  @if(patch == null || thread.kind() != ThreadKind.PATCH)
  <div>
    <h2>Question</h2>
    <p class="by"><a href="${page.jump(first.messageId())}">#1 by <bdi>${Words.author(first.author())}</bdi></a></p>
    <p>${page.question()}</p>
    @if(page.askedError().isPresent())
      <p><code class="asked">${Snippet.oneLine(page.askedError().get().text(), 240)}</code></p>
    @endif
  </div>
  @endif
  <div class="answer">
    @if(patch != null)
    <h2>${patch.applied() ? "Fixed by a patch" : "Proposed patch"}</h2>
    <p class="by"><a href="${patch.url()}">${patch.title()}</a></p>
    @else
    <h2>${thread.accepted() ? "Accepted answer" : thread.status() == Status.SOLVED ? "Answer" : "Suggested answer"}</h2>
    <p class="by"><a href="${page.jump(answer.messageId())}">#${page.number(answer.messageId())} by <bdi>${Words.author(answer.author())}</bdi></a></p>
    @endif
    <blockquote>${page.marked(Quotation.unwrapped(answer.text()))}</blockquote>
    <div class="verdict">
      <p>
        @if(patch != null)
          ${patch.progress()}.
        @elseif(evidence != null)
          <a href="${evidence.url()}">Confirmed by <bdi>${Words.author(evidence.author())}</bdi></a>: <q>${Snippet.oneLine(evidence.text(), 300)}</q>
        @elseif(thread.accepted())
          Chosen by the owner of this archive.
        @elseif(thread.status() != Status.SOLVED)
          Nobody confirmed that this helped.
        @endif
      </p>
      <a class="button primary" href="${frame.cite(patch == null ? answer.messageId() : first.messageId())}" data-cite>Copy for reply</a>
    </div>
  </div>
</section>
