@import java.util.List
@import org.fabriclore.search.knowledge.ErrorIndex
@import org.fabriclore.web.view.Words
@param List<ErrorIndex.Entry> errors
@param boolean tellsExplained = true
<table class="errors">
  <thead><tr><th scope="col">Error</th><th scope="col" class="number">Threads</th><th scope="col" class="number">Solved</th></tr></thead>
  <tbody>
  @for(var error : errors)
    <tr data-stop>
      <td><a href="${error.url()}" data-open>${error.title()}</a>@if(tellsExplained && error.explained()) <span class="badge" title="Its page says what it means and what to check">Explained</span>@endif</td>
      <td class="number">${Words.number(error.threads())}</td>
      <td class="number ${error.solved() > 0 ? "works" : "quiet"}">${Words.number(error.solved())}</td>
    </tr>
  @endfor
  </tbody>
</table>
