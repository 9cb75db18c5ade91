@import java.util.List
@import org.fabriclore.search.knowledge.ErrorPage
@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Frame frame
@param ErrorPage error
@param Listing listing
!{var advice = error.advice(); String feed = listing.state().with(Facet.ERROR, List.of(error.id())).feed();}
@template.parts.layout(frame = frame, title = error.title(), section = "errors", canonical = frame.links().error(error.id()), feed = feed,
  description = advice == null ? "Reported in " + Words.count(error.total(), "thread") + "." : advice.meaning(), content = @`
  <div class="about-error">
    <h1>${error.title()}</h1>
    @template.parts.notes(notes = error.notes())
    @if(advice != null)<p id="meaning">${advice.meaning()}</p>@endif
    @if(frame.writable())<p><a href="${frame.ofMail("/note", error.id())}">Add a note</a></p>@endif
    @if(!error.fixes().isEmpty())
      @template.parts.knownFixes(frame = frame, fixes = error.fixes())
    @endif
    <div class="columns">
      @if(advice != null)
        <section class="card" aria-labelledby="checks">
          <h2 id="checks">What to check first</h2>
          <ol>@for(String check : advice.checkFirst())<li>${check}</li>@endfor</ol>
        </section>
      @endif
      <section class="card" aria-labelledby="wordings">
        <h2 id="wordings">How it appears in mail</h2>
        <ul class="wordings">
          @for(var wording : error.wordings())
            <li><a href="${wording.url()}"><code>${wording.text()}</code></a> <span class="count">${Words.count(wording.threads(), "thread")}</span></li>
          @endfor
        </ul>
      </section>
    </div>
  </div>
  @template.listing.results(listing = listing, best = "Fixes first", feed = feed)
`)
