@import org.fabriclore.web.view.*
@param Frame frame
@param String report
@template.parts.layout(frame = frame, title = "Text for a ticket", section = "threads", content = @`
  <div class="medium">
    <div class="heading">
      <h1>Text for a ticket</h1>
      <button class="button primary" data-copy-field="report" hidden>Copy</button>
    </div>
    <p class="quiet">It holds lines of your paste, and is not stored. Edit it as you like.</p>
    <textarea id="report" class="reply" rows="28" aria-label="The report" spellcheck="false">${report}</textarea>
  </div>
`)
