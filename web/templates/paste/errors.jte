@import org.fabriclore.web.view.*
@param Frame frame
@param Paste paste
!{var state = paste.listing().state(); var errors = paste.matches().errors(); var leading = paste.leading().orElse(null);}
<div class="card paste">
  <div class="card-head">
    <h2>${errors.isEmpty() ? "No error recognised" : Words.count(errors.size(), "error")} in your paste</h2>
    <span class="quiet">${Words.count(paste.lines(), "line")}, neither stored nor logged</span>
    <button form="again" formaction="${state.reportAction()}" class="go report">Text for a ticket</button>
    !{String shared = paste.linkToShare().orElse(null);}
    @if(shared != null)
      <a class="share" href="${shared}" data-copy-link="${frame.whole(shared)}" title="The link holds the error's id and your filters, and nothing of your paste">Link to share</a>
    @endif
  </div>
  @if(!errors.isEmpty())
    <ul class="pasted">
      @for(var error : errors)
        <li>
          @template.parts.go(move = state.picking(error.id()).move(), current = error.leading(), content = @`<span class="name">${error.title()}</span>`)
          <span class="quiet">${!error.fallout() ? "" : error.threads() > 0 ? "follows from another · " : "follows from another"}@if(error.threads() > 0)<a href="${error.url()}">${Words.count(error.threads(), "thread")}</a>@endif</span>
        </li>
      @endfor
    </ul>
  @endif
  @if(leading != null && leading.advice() != null)
    <div class="advice">
      <p>${leading.advice().meaning()}</p>
      <details open="${!paste.matches().anySame() && paste.matches().checks().isEmpty()}">
        <summary>What to check first</summary>
        <ol>@for(String check : leading.advice().checkFirst())<li>${check}</li>@endfor</ol>
      </details>
    </div>
  @endif
  @if(!paste.offers().isEmpty())
    <p class="offers"><span class="quiet">Narrow to your system:</span>
      @for(var offer : paste.offers())
        @template.parts.go(move = state.toggling(offer.facet(), offer.value().value()).move(), kind = "tag", current = offer.value().chosen(),
          content = @`${offer.value().label()} <span class="count">${Words.number(offer.value().count())}</span>`)
      @endfor
    </p>
  @endif
  @if(paste.matches().systemCommand() != null)
    <details class="own-system">
      <summary>Compare with your system</summary>
      <p>Run this on a node, and paste its output below your error.</p>
      <textarea id="command" class="reply" rows="2" readonly aria-label="A command that prints your system">${paste.matches().systemCommand()}</textarea>
      <p><button class="button" data-copy-field="command" hidden>Copy</button></p>
    </details>
  @endif
</div>
