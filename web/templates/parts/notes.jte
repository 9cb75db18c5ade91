@import java.util.List
@import org.fabriclore.catalog.OwnerNote
@import org.fabriclore.web.view.*
@param List<OwnerNote> notes
@for(var note : notes)
  <div class="owner-note">
    <p class="by"><strong>Owner's note</strong>${note.errorId() == null ? "" : " on the error"} · ${Words.day(note.date())}</p>
    <p class="words">${Marked.linked(note.text(), List.of())}</p>
  </div>
@endfor
