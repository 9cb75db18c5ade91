@import java.util.List
@import org.fabriclore.catalog.OwnerNote
@import org.fabriclore.search.Curator
@import org.fabriclore.web.view.*
@param Frame frame
@param String id
@param String title
@param String url
@param List<OwnerNote> notes
@param String text
@param String fault
@template.parts.layout(frame = frame, title = "Add a note", content = @`
  <form class="narrow noting" method="post" action="${frame.ofMail("/note", id)}">
    <h1>Add a note</h1>
    <p>On <a href="${url}">${Words.title(title)}</a></p>
    @template.parts.notes(notes = notes)
    <label for="text">What the next person should know. It is searched, and comes first on a matching paste.</label>
    <textarea id="text" name="text" rows="5" maxlength="${Curator.LONGEST_NOTE}" autofocus>${text}</textarea>
    @template.parts.token(fault = fault, focus = false)
    <p class="choices">
      <button class="button primary">Add the note</button>
      @if(!notes.isEmpty())<button class="button" name="undo" value="yes">Take back the latest note</button>@endif
      <a href="${url}">Cancel</a>
    </p>
  </form>
`)
