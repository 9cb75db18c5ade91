@import org.fabriclore.search.thread.*
@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadView thread
@param MailView mail
@param String fault
!{boolean undo = mail.answer() && thread.accepted(); String action = undo ? "Take back acceptance" : "Accept as answer";}
@template.parts.layout(frame = frame, title = action, content = @`
  <form class="narrow" method="post" action="${frame.ofMail("/accept", mail.messageId())}">
    <h1>${action}</h1>
    <p><bdi>${Words.author(mail.author())}</bdi> in <a href="${mail.url()}">${Words.title(thread.title())}</a>:</p>
    <blockquote class="card excerpt">${mail.answer() ? thread.answer().text() : mail.opening()}</blockquote>
    <p class="quiet">${undo ? "The program will judge the thread by itself again." : "The thread will count as solved by this mail. You can take that back."}</p>
    <%-- Lets a password manager keep the token. --%>
    <input autocomplete="username" value="owner" hidden>
    @if(undo)<input type="hidden" name="undo" value="yes">@endif
    @if(!fault.isEmpty())<p class="note fault" id="fault" role="alert">${fault}</p>@endif
    <p class="choices">
      <label>Owner's token <input type="password" name="token" autocomplete="current-password" required autofocus aria-describedby="${fault.isEmpty() ? null : "fault"}"></label>
      <button class="button primary">${action}</button>
      <a href="${mail.url()}">Cancel</a>
    </p>
  </form>
`)
