@import org.fabriclore.web.http.Params
@import org.fabriclore.web.view.Frame
@param Frame frame
@param String reply
@param Params asked
!{boolean markdown = asked.text("style").orElse("").strip().equalsIgnoreCase("markdown");}
@template.parts.layout(frame = frame, title = "Copy for reply", content = @`
  <form class="narrow" action="${frame.to("/cite")}">
    <h1>Copy for reply</h1>
    <textarea class="reply" rows="16" readonly aria-label="Text to copy">${reply}</textarea>
    @for(String id : asked.all("id"))
      <input type="hidden" name="id" value="${id}">
    @endfor
    @for(String exact : asked.all("exact"))
      <input type="hidden" name="exact" value="${exact}">
    @endfor
    <fieldset class="choices">
      <legend class="unseen">Format</legend>
      <label><input type="radio" name="style" value="text" checked="${!markdown}"> Plain text</label>
      <label><input type="radio" name="style" value="markdown" checked="${markdown}"> Markdown</label>
      @if(asked.all("id").size() == 1)
        <label>Quote lines <input name="lines" size="7" placeholder="3-7" value="${asked.text("lines").orElse("")}"></label>
      @endif
      <button class="button">Update</button>
    </fieldset>
  </form>
`)
