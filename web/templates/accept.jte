@import org.fabriclore.search.thread.*
@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadView thread
@param MailView mail
@param boolean undo
@param String preview
@param String lines
@param String fault
!{String action = undo ? "Take back acceptance" : "Accept as answer";}
@template.parts.layout(frame = frame, title = action, content = @`
  <form class="narrow" method="post" action="${frame.ofMail("/accept", mail.messageId()) + (lines.isEmpty() ? "" : "?lines=" + lines)}">
    <h1>${action}</h1>
    <p><bdi>${Words.author(mail.author())}</bdi> in <a href="${mail.url()}">${Words.title(thread.title())}</a>${lines.isEmpty() ? "" : ", lines " + lines}:</p>
    <blockquote class="card excerpt">${preview}</blockquote>
    <p class="quiet">${undo ? "The program will judge the thread by itself again." : "The thread will count as solved, with these words as its answer. You can take that back. For other words, first pick their line numbers in the mail."}</p>
    @if(undo)<input type="hidden" name="undo" value="yes">@endif
    @template.parts.token(fault = fault)
    <p class="choices">
      <button class="button primary">${action}</button>
      <a href="${mail.url()}">Cancel</a>
    </p>
  </form>
`)
