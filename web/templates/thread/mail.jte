@import org.fabriclore.search.thread.MailView
@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadPage page
@param MailView mail
!{var thread = page.thread(); var body = page.body(mail); var parent = page.distantParent(mail).orElse(null); int opensAt = page.firstLinkedLine(mail);}
<%-- A permalink has no fragment, so autofocus is what scrolls to the mail where there is no script. --%>
<article class="card mail${page.singlesOut(mail) ? " target" : ""}" id="${page.anchor(mail)}" tabindex="-1" autofocus="${page.singlesOut(mail) && opensAt == 0}" data-stop>
  <div class="card-head">
    <h3><bdi>${Words.author(mail.author())}</bdi></h3>
    @if(mail.answer())<span class="badge ${thread.status().key()}">Answer</span>@endif
    @if(mail.byAsker() && page.number(mail.messageId()) > 1)<span class="badge" title="Started the thread">Author</span>@endif
    <span class="quiet">${Words.minute(mail.date())}</span>
    @if(parent != null)
      <a class="quiet" href="${page.jump(parent.messageId())}">in reply to #${page.number(parent.messageId())} <bdi>${Words.author(parent.author())}</bdi></a>
    @endif
    <a class="permalink" href="${mail.url()}" title="Permalink" data-open>#${page.number(mail.messageId())}</a>
  </div>
  <div class="body">
    @if(!page.newSubject(mail).isEmpty())
      <p class="subject">${page.marked(page.newSubject(mail))}</p>
    @endif
    @for(var section : body.sections())
      <div class="zone ${section.zone().key()}">
        @for(var run : section.runs())
          @if(run.fold() == null)
            @template.thread.lines(run = run, opensAt = opensAt)
          @else
            <details><summary>${run.fold()}</summary>@template.thread.lines(run = run, opensAt = opensAt)</details>
          @endif
        @endfor
      </div>
    @endfor
    @if(body.linesLeftOut() > 0)
      <p class="note">${Words.count(body.linesLeftOut(), "more line")}:
        @if(page.isTarget(mail))<a href="${frame.ofMail("/mbox", mail.messageId())}">download the thread</a>@else<a href="${mail.url()}">show the whole mail</a>@endif</p>
    @endif
    @if(!mail.attachments().isEmpty())
      <p class="extras"><span class="quiet">Attached:</span>
        @for(var file : mail.attachments())
          @if(file.url() != null && Marked.isWebAddress(file.url()))<a class="go tag" rel="nofollow noreferrer" href="${file.url()}">${file.name()}</a>@else<span class="tag">${file.name()}</span>@endif
        @endfor
      </p>
    @endif
    @for(var link : page.linkedFrom(mail))
      <p class="extras"><span class="quiet">Linked from</span> <a href="${link.other().url()}">${Words.title(link.other().title())}</a></p>
    @endfor
  </div>
  <div class="tools">
    <a href="${frame.cite(mail.messageId()) + "&exact=true" + page.linesParameter(mail)}" data-cite>Copy for reply</a>
    <a href="${page.shortLink(mail)}" data-copy-link="${frame.whole(page.shortLink(mail))}">Short link</a>
    @for(String original : mail.sourceUrls())
      @if(Marked.isWebAddress(original))<a rel="noreferrer" href="${original}">Original archive</a>@endif
    @endfor
    @if(frame.writable())
      <a href="${frame.ofMail("/accept", mail.messageId())}">${mail.answer() && thread.accepted() ? "Take back acceptance" : "Accept as answer"}</a>
    @endif
  </div>
</article>
