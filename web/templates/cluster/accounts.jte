@import java.util.List
@import org.fabriclore.extract.setups.Outcome
@import org.fabriclore.search.knowledge.SetupAnswers
@import org.fabriclore.web.view.*
@param List<SetupAnswers.Account> accounts
<div class="columns accounts">
  @for(var outcome : List.of(Outcome.WORKS, Outcome.FAILS))
    !{var side = accounts.stream().filter(account -> account.outcome() == outcome).toList();}
    <div class="${outcome.key()}">
      <h3><span class="outcome ${outcome.key()}">${outcome == Outcome.WORKS ? "Worked" : "Failed"}</span> <span class="count">${Words.count(side.size(), "report")}</span></h3>
      <ul class="briefs">
        @for(var account : side.subList(0, Math.min(side.size(), SetupQuestion.MOST_SHOWN)))
          <li data-stop>
            <strong>${SetupQuestion.system(account)}</strong>
            <blockquote>${account.sentence()}</blockquote>
            <div class="meta"><a href="${account.url()}" data-open>${Words.title(account.title())}</a> · ${Words.day(account.date())}</div>
          </li>
        @endfor
      </ul>
      @if(side.size() > SetupQuestion.MOST_SHOWN)
        <p class="quiet">Choose above to see the other ${Words.number(side.size() - SetupQuestion.MOST_SHOWN)}.</p>
      @endif
    </div>
  @endfor
</div>
