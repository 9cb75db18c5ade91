@import java.util.List
@import org.fabriclore.search.knowledge.KnownFix
@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Frame frame
@param Paste paste
@param List<KnownFix> fixes
!{var listing = paste.listing(); var state = listing.state(); var errors = paste.matches().errors(); var leading = paste.leading().orElse(null); var explanation = paste.matches().explanation();}
@template.parts.layout(frame = frame, title = "Matches for your paste", section = "threads",
  box = @`@template.parts.box(state = state, text = paste.editable() ? paste.text() : "", rows = paste.editable() ? (int) Math.min(3, paste.lines()) : 1)`, content = @`
  <h1 class="unseen">Matches for your paste</h1>
  <%-- The server keeps no paste, so each filter, order and page sends it again. --%>
  <form id="again" method="post" enctype="text/plain" hidden><input type="hidden" name="q" value="${paste.text()}"></form>
  @template.listing.results(listing = listing, feed = leading == null ? null : state.with(Facet.ERROR, List.of(leading.id())).feed(), nearInMeaning = paste.matches().nearInMeaning(),
    fixAbove = fixes.isEmpty() ? null : fixes.get(0).messageId(), notes = @`
    @template.parts.notes(notes = errors.stream().flatMap(error -> error.notes().stream()).toList())
    @template.cluster.checks(checks = paste.matches().checks(), alone = listing.total() == 0)
    @template.paste.errors(frame = frame, paste = paste)
    @if(!fixes.isEmpty())
      @template.parts.knownFixes(frame = frame, fixes = fixes.subList(0, 1), others = fixes.size() == 1 ? null : @`<a href="${paste.linkToShare().orElse(leading.url())}">${fixes.size() - 1} other ${fixes.size() == 2 ? "fix" : "fixes"} of this error</a>`)
    @endif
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
