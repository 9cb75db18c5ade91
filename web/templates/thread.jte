@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadPage page
!{var thread = page.thread(); var target = page.target();}
@template.parts.layout(frame = frame, title = Words.title(thread.title()), description = page.preview(), canonical = page.mails().get(0).url(),
  box = @`@template.parts.box(state = frame.search(""), text = page.query())`, content = @`
  <div class="thread">
    <div class="lead">
      <h1>${page.marked(Words.title(thread.title()))}</h1>
      <p class="meta">
        @template.parts.status(status = thread.status(), kind = thread.kind())
        <span>${String.join(", ", thread.lists())} · ${Words.day(thread.date())} · ${Words.count(thread.mails().size(), "mail")}</span>
        <a href="${frame.ofMail("/mbox", page.first().messageId())}">Download mbox</a>
        @if(frame.writable())<a href="${frame.ofMail("/note", page.first().messageId())}">Add a note</a>@endif
        @if(page.number(target.messageId()) > 1)
          <a href="${page.jump(target.messageId())}">↓ ${page.query().isBlank() ? "Linked mail" : "Best match"}: #${page.number(target.messageId())} by <bdi>${Words.author(target.author())}</bdi></a>
        @endif
      </p>
      @template.parts.notes(notes = thread.notes())
      @if(thread.answer() != null)
        @template.thread.summary(frame = frame, page = page)
      @endif
      @template.thread.fixes(page = page)
      @template.thread.setups(page = page)
    </div>
    @template.thread.side(frame = frame, page = page)
    <div class="mails">
      <h2 class="unseen">Mails</h2>
      @template.parts.pager(pager = page.pager(), label = "Pages of the thread, above")
      @for(var mail : page.mails())
        @template.thread.mail(frame = frame, page = page, mail = mail)
      @endfor
      @template.parts.pager(pager = page.pager(), label = "Pages of the thread")
      @if(!thread.related().isEmpty())
        <section class="related" aria-labelledby="related">
          <h2 id="related">Related threads</h2>
          <ul class="briefs">
            @for(var other : thread.related())
              @template.parts.brief(thread = other)
            @endfor
          </ul>
        </section>
      @endif
    </div>
  </div>
`)
