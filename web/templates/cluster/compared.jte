@import org.fabriclore.search.results.SystemComparison
@param SystemComparison compared
@if(compared != null && !(compared.systemSame().isEmpty() && compared.systemDiffers().isEmpty()))
  <p class="compared">
    @if(!compared.systemSame().isEmpty())<span class="alike"><strong>Same as yours</strong> ${compared.same()}</span>@endif
    @if(!compared.systemDiffers().isEmpty())<span class="unlike"><strong>Differs</strong> ${compared.differences()}</span>@endif
  </p>
@endif
