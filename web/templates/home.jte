@import java.util.List
@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Frame frame
@param Overview overview
!{var all = frame.search(""); var stats = overview.stats();}
@template.parts.layout(frame = frame, title = "Search the InfiniBand and MPI lists", section = "home", canonical = frame.to("/"), feed = all.feed(), content = @`
  <div class="hero">
    <h1>Who hit this before, and what fixed it?</h1>
    <p class="quiet">Paste an error, job output or dmesg; it is neither stored nor logged. Words and Message-IDs work too.</p>
    @template.parts.box(state = all, rows = 3)
    @if(!overview.examples().isEmpty())
      <p class="examples"><span class="quiet">Try</span>
        @for(String example : overview.examples())
          <a class="go tag" href="${frame.search(example).href()}">${example}</a>
        @endfor
      </p>
    @endif
  </div>
  <div class="overview">
    <section aria-labelledby="holds">
      <h2 id="holds">In this archive</h2>
      <p><a href="${all.href()}">${Words.count(stats.threads(), "thread")}</a> with ${Words.count(stats.mails(), "mail")};
        <a href="${all.with(Facet.STATUS, List.of("solved")).href()}">${Words.number(overview.solvedThreads())} solved</a>.</p>
      @if(!overview.values(Facet.YEAR).isEmpty())
        @template.listing.histogram(histogram = Histogram.of(overview.values(Facet.YEAR)), state = all)
      @endif
      @for(Facet facet : List.of(Facet.LIST, Facet.HCA, Facet.OFED, Facet.DISTRO))
        @if(!overview.commonest(facet).isEmpty())
          <h3>${facet.label()}</h3>
          <p class="tags">
            @for(var value : overview.commonest(facet))
              <a class="go tag" href="${all.with(facet, List.of(value.value())).href()}">${value.label()} <span class="count">${Words.number(value.count())}</span></a>
            @endfor
          </p>
        @endif
      @endfor
    </section>
    @if(!overview.errors().isEmpty())
      <section aria-labelledby="commonest">
        <h2 id="commonest">Commonest errors</h2>
        @template.parts.errorTable(errors = overview.errors(), tellsExplained = false)
        <p><a href="${frame.to("/errors")}">All ${Words.count(stats.errors(), "error")} →</a></p>
      </section>
    @endif
    @if(!overview.solved().isEmpty())
      <section aria-labelledby="latest">
        <h2 id="latest">Latest solved</h2>
        <ul class="briefs">
          @for(var thread : overview.solved())
            @template.parts.brief(thread = thread)
          @endfor
        </ul>
      </section>
    @endif
  </div>
`)
