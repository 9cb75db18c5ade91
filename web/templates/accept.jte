@import org.fabriclore.search.thread.*
@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadView thread
@param MailView mail
@param boolean undo
@param String preview
@param String lines
@param String fault
!{String action = undo ? "Take back acceptance" : "Accept as answer"; String address = frame.ofMail("/accept", mail.messageId());}
@template.parts.layout(frame = frame, title = action, content = @`
  <div class="narrow">
    <h1>${action}</h1>
    <p><bdi>${Words.author(mail.author())}</bdi> in <a href="${mail.url()}">${Words.title(thread.title())}</a>${lines.isEmpty() ? "" : ", lines " + lines}:</p>
    <blockquote class="card excerpt">${preview}</blockquote>
    <form class="choices" action="${address}">
      <label>Other lines of the mail <input name="lines" size="7" placeholder="3-7" pattern="[0-9]+(-[0-9]+)?" value="${lines}"></label>
      <button class="button">Preview</button>
    </form>
    <form method="post" action="${address + (lines.isEmpty() ? "" : "?lines=" + lines)}">
      <p class="quiet">${undo ? "The program will judge the thread by itself again." : "The thread will count as solved, with the words above as its answer. You can take that back."}</p>
      @if(undo)<input type="hidden" name="undo" value="yes">@endif
      @template.parts.token(fault = fault)
      <p class="choices">
        <button class="button primary">${action}</button>
        <a href="${mail.url()}">Cancel</a>
      </p>
    </form>
  </div>
`)
