@import java.util.List
@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Frame frame
@param Paste paste
!{var listing = paste.listing(); var state = listing.state(); var errors = paste.matches().errors(); var leading = paste.leading().orElse(null); var explanation = paste.matches().explanation();}
@template.parts.layout(frame = frame, title = "Matches for your paste", section = "threads",
  box = @`@template.parts.box(state = state, text = paste.editable() ? paste.text() : "", rows = paste.editable() ? (int) Math.min(3, paste.lines()) : 1)`, content = @`
  <h1 class="unseen">Matches for your paste</h1>
  <%-- The server keeps no paste, so each filter, order and page sends it again. --%>
  <form id="again" method="post" enctype="text/plain" hidden><input type="hidden" name="q" value="${paste.text()}"></form>
  @template.listing.results(listing = listing, feed = leading == null ? null : state.with(Facet.ERROR, List.of(leading.id())).feed(), nearInMeaning = paste.matches().nearInMeaning(), notes = @`
    @template.parts.notes(notes = errors.stream().flatMap(error -> error.notes().stream()).toList())
    @template.cluster.checks(checks = paste.matches().checks(), alone = listing.total() == 0)
    <div class="card paste">
      <div class="card-head">
        <h2>${errors.isEmpty() ? "No error recognised" : Words.count(errors.size(), "error")} in your paste</h2>
        <span class="quiet">${Words.count(paste.lines(), "line")}, neither stored nor logged</span>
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
        <details class="advice" open="${!paste.matches().anySame()}">
          <summary>What it means, and what to check first</summary>
          <p>${leading.advice().meaning()}</p>
          <ol>@for(String check : leading.advice().checkFirst())<li>${check}</li>@endfor</ol>
        </details>
      @endif
      @if(!paste.offers().isEmpty())
        <p class="offers"><span class="quiet">Narrow to your system:</span>
          @for(var offer : paste.offers())
            @template.parts.go(move = state.toggling(offer.facet(), offer.value().value()).move(), kind = "tag", current = offer.value().chosen(),
              content = @`${offer.value().label()} <span class="count">${Words.number(offer.value().count())}</span>`)
          @endfor
        </p>
      @endif
      @template.cluster.tools(paste = paste)
    </div>
    @if(listing.total() > 0 && explanation != null)
      <p class="method">${explanation}</p>
    @elseif(listing.total() > 0 && !paste.matches().anySame())
      <p class="note">
        @if(errors.isEmpty())
          <strong>These threads only have a line like one of yours.</strong> Pasting the line that reports the failure finds better ones.
        @elseif(leading != null && leading.vague())
          <strong>Failures of many kinds print this error</strong>, so these are only similar. Paste the lines before it, or its backtrace, too.
        @elseif(paste.archivedAsFallout())
          <strong>These threads have this error only after another one</strong>, which may be your cause too. Paste the lines before it.
        @else
          <strong>No thread ${listing.chips().isEmpty() ? "in this archive" : "within these filters"} has the same error.</strong> These are only similar, and may have another cause.
        @endif
      </p>
    @endif
  `, empty = explanation != null ? @`@template.listing.nothingFits(why = explanation)` : !listing.chips().isEmpty() ? null : @`
    @if(leading == null && !paste.matches().checks().isEmpty())
      <p>Add what your job printed, to find the threads with the same error.</p>
    @elseif(leading == null)
      <p>Nothing in this text reads as an error that the archive knows. Paste the lines around the failure, or type a few words about the symptom.</p>
    @else
      <p>No thread in this archive reports this error, or one close to it.</p>
      <%-- A form and not a link, so that no address holds these words until the user has seen them and asked. --%>
      <form class="choices by-words" role="search" aria-label="The error's words" action="${frame.to("/")}">
        <input type="search" name="q" size="48" value="${paste.keywords()}" aria-label="Words to search for">
        <button class="button">Search by these words</button>
      </form>
    @endif
  `)
`)
