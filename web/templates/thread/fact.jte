@import org.fabriclore.search.thread.ThreadView
@param ThreadView.PlacedFact fact
<a class="go tag" href="${fact.url()}" title="${fact.line() == 0 ? "From the subject" : "From line " + fact.line()}">${fact.value()}@if(fact.details().containsKey("part")) <span class="count">${fact.details().get("part")}</span>@endif</a>
