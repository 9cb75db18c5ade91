@import org.fabriclore.search.knowledge.SetupAnswers
@import org.fabriclore.web.view.*
@param Frame frame
@param SetupQuestion question
!{var answers = question.answers();}
@template.parts.layout(frame = frame, title = question.isAsked() ? "Known setups: " + question.subject() : "Known setups", section = "setups", canonical = frame.to("/setups"),
  description = "Which adapters, OFED versions and distros people report to work or fail together.", content = @`
  <div class="medium">
    <h1>Does it work on my system?</h1>
    <p class="quiet"><strong>These are reports, not a support matrix.</strong> People write when something fails, and the cause often lies elsewhere. Read the mails.</p>
    <form class="question" action="${frame.to("/setups")}">
      @for(var facet : SetupAnswers.ASKED)
        <label>${SetupQuestion.label(facet)}
          <select name="${facet.key()}">
            <option value="">Any</option>
            @for(var choice : answers.choices().get(facet))<option value="${choice.value()}" selected="${choice.chosen()}">${choice.label()} (${choice.count()})</option>@endfor
          </select>
        </label>
      @endfor
      <button class="button primary">Show</button>
    </form>
    <section id="reports" aria-labelledby="setup">
      <h2 id="setup">${question.isAsked() ? question.subject() : "The fullest reports"}</h2>
      @if(answers.reports().isEmpty())
        <p>Nobody in this archive says that ${question.isAsked() ? "this" : "any system"} works or fails.</p>
      @else
        @template.cluster.accounts(accounts = answers.reports())
      @endif
    </section>
    @if(!answers.partial().isEmpty())
      <section id="partial" aria-labelledby="part">
        <h2 id="part">Part of it, with the rest not stated</h2>
        @template.cluster.accounts(accounts = answers.partial())
      </section>
    @endif
    @if(question.isAsked())
      <p><a href="${question.threads(frame)}">All threads from people who run ${question.subject()}</a></p>
    @endif
  </div>
`)
