@import java.util.List
@import org.fabriclore.search.cluster.CheckedState
@import org.fabriclore.web.view.*
@param List<CheckedState> checks
@param boolean alone
@for(var check : checks)
  <section class="card check" aria-labelledby="check-${check.id()}">
    <h2 id="check-${check.id()}">${check.title()}</h2>
    <pre><code>${check.line()}</code></pre>
    <p>${check.advice().meaning()}</p>
    <details open="${check.equals(checks.get(0))}">
      <summary>What to do</summary>
      <ol>@for(String step : check.advice().checkFirst())<li>@template.cluster.step(text = step)</li>@endfor</ol>
    </details>
    @if(!check.threads().isEmpty())
      <details open="${alone}">
        <summary>The same cause in ${Words.count(check.threads().size(), "thread")}</summary>
        <ul class="briefs">@for(var thread : check.threads())@template.parts.brief(thread = thread)@endfor</ul>
      </details>
    @endif
  </section>
@endfor
