@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadPage page
!{var thread = page.thread(); var tree = page.tree(); var errors = page.errors(); int shown = Math.min(3, errors.size());}
<section class="side" aria-label="About this thread">
  @if(!thread.facts().isEmpty())
    <div>
      <h2>System</h2>
      <dl class="facts">
        @for(var kind : page.facts().entrySet())
          <dt>${kind.getKey().label()}</dt>
          <dd>@for(var fact : kind.getValue())@template.thread.fact(fact = fact)@endfor</dd>
        @endfor
      </dl>
    </div>
  @endif
  @if(shown > 0)
    <div>
      <h2>Errors</h2>
      @template.thread.errors(frame = frame, page = page, errors = errors.subList(0, shown))
      @if(shown < errors.size())
        <details>
          <summary>${errors.size() - shown} more</summary>
          @template.thread.errors(frame = frame, page = page, errors = errors.subList(shown, Math.min(50, errors.size())))
          @if(errors.size() > 50)<p class="quiet">The other ${errors.size() - 50} are marked in the mails.</p>@endif
        </details>
      @endif
    </div>
  @endif
  @template.thread.links(title = "Linked from", links = thread.linkedFrom())
  @template.thread.links(title = "Links to", links = thread.linksTo())
  @if(thread.mails().size() > 1)
    <nav class="tree" aria-labelledby="replies">
      <h2 id="replies">Replies</h2>
      <ol>
        @for(var row : tree.rows())
          !{var mail = row.mail();}
<li class="in${row.indent()}${row.branches() ? " branch" : ""}"><a href="${page.jump(mail.messageId())}" aria-current="${page.isTarget(mail) ? "true" : null}"><span class="name">${row.label()}</span>@if(mail.answer()) <span class="badge ${thread.status().key()}">Answer</span>@endif <span class="count">#${page.number(mail.messageId())}</span></a></li>
        @endfor
      </ol>
      @if(tree.leftOut() > 0)
        <p class="quiet">${Words.count(tree.leftOut(), "more mail")} on other pages</p>
      @endif
    </nav>
  @endif
</section>
