@import org.fabriclore.web.view.*
@param Paste paste
!{String command = paste.matches().systemCommand();}
<div class="paste-tools">
  @if(command != null)
    <details>
      <summary>Compare with your system</summary>
      <p>Run this on a node, and paste its output below your error.</p>
      <textarea id="command" class="reply" rows="2" readonly aria-label="A command that prints your system">${command}</textarea>
      <p><button class="button" data-copy-field="command" hidden>Copy</button></p>
    </details>
  @endif
  <button form="again" formaction="${paste.listing().state().reportAction()}" class="go report">Text for a ticket</button>
</div>
