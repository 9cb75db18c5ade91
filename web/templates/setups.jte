@import java.util.List
@import java.util.Optional
@import org.fabriclore.search.knowledge.KnownSetups
@import org.fabriclore.web.view.*
@param Frame frame
@param SetupMatrix matrix
@param Optional<KnownSetups.Cell> chosen
!{var setups = matrix.setups();}
@template.parts.layout(frame = frame, title = "Known setups" + (setups.hca() == null ? "" : " with " + setups.hca()), section = "setups", canonical = frame.to("/setups"),
  description = "Which OFED versions people report to work or fail on which distros.", content = @`
  <div class="heading">
    <div>
      <h1>Known setups</h1>
      <p class="quiet"><strong>These are reports, not a support matrix.</strong> People write when something fails, and the cause often lies elsewhere. Read the mails.</p>
    </div>
    <form class="choices" action="${frame.to("/setups")}">
      <label>Adapter
        <select name="hca">
          <option value="">Any</option>
          @for(String hca : setups.hcas())<option selected="${hca.equals(setups.hca())}">${hca}</option>@endfor
        </select>
      </label>
      <button class="button">Show</button>
    </form>
  </div>
  @if(chosen.isPresent())
    <section class="card reports" id="reports" aria-labelledby="setup">
      <h2 id="setup">${SetupMatrix.name(chosen.get())}</h2>
      <ul>
        @for(String outcome : List.of("works", "fails"))
          @for(var report : outcome.equals("works") ? chosen.get().works() : chosen.get().fails())
            <li data-stop><span class="outcome ${outcome}">${Words.capital(outcome)}</span> <a href="${report.url()}" data-open>${Words.title(report.title())}</a> <span class="count">${Words.day(report.date())}</span></li>
          @endfor
        @endfor
      </ul>
    </section>
  @endif
  @if(setups.cells().isEmpty())
    <div class="empty"><p>Nobody in this archive says that an OFED version or a distro works or fails${setups.hca() == null ? "" : " with " + setups.hca()}.</p></div>
  @else
    <p class="legend"><span class="outcome works">Works</span> <span class="outcome fails">Fails</span> <span class="quiet">Numbers count threads. Choose one for its mails.</span></p>
    <section class="card scrolls matrix" aria-label="OFED versions against distros" tabindex="0">
      <table>
        <thead><tr>
          <th scope="col">OFED</th>
          @for(String distro : setups.distros())<th scope="col">${distro.isEmpty() ? "Not stated" : distro}</th>@endfor
        </tr></thead>
        <tbody>
        @for(String ofed : setups.ofeds())
          <tr>
            <th scope="row">${ofed.isEmpty() ? "Not stated" : ofed}</th>
            @for(String distro : setups.distros())!{var cell = matrix.cell(ofed, distro).orElse(null);}<td>@if(cell != null)
              <a href="${frame.to("/setups") + matrix.query(cell)}#reports" aria-current="${cell.equals(chosen.orElse(null)) ? "true" : null}"
                 aria-label="${SetupMatrix.name(cell)}: ${cell.works().size()} works, ${cell.fails().size()} fails">
                @if(!cell.works().isEmpty())<span class="outcome works">${cell.works().size()}</span>@endif
                @if(!cell.fails().isEmpty())<span class="outcome fails">${cell.fails().size()}</span>@endif
              </a>
            @endif</td>@endfor
          </tr>
        @endfor
        </tbody>
      </table>
    </section>
  @endif
`)
