@import org.fabriclore.web.view.MailBody
@param MailBody.Run run
@param int opensAt
<div class="lines">@for(var line : run.lines())<span data-n="${line.number()}" class="${line.style()}" tabindex="${line.number() == opensAt ? "-1" : null}" autofocus="${line.number() == opensAt}">${line.text()}</span>@endfor</div>
