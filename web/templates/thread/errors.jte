@import java.util.List
@import org.fabriclore.search.thread.ThreadView
@import org.fabriclore.web.view.*
@param Frame frame
@param ThreadPage page
@param List<ThreadView.PlacedError> errors
<ul class="briefs">
  @for(var error : errors)
    <li>
      <a href="${frame.links().error(error.id())}">${error.title()}</a>
      <div class="meta"><a href="${error.url()}">#${page.number(error.messageId())}, ${error.firstLine() == 0 ? "subject" : "line " + error.firstLine()}</a>${error.fallout() ? " · follows from another" : ""}</div>
    </li>
  @endfor
</ul>
