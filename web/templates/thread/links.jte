@import java.util.List
@import org.fabriclore.search.thread.ThreadView
@param String title
@param List<ThreadView.Link> links
@if(!links.isEmpty())
  <div>
    <h2>${title}</h2>
    <ul class="briefs">
      @for(var link : links)
        @template.parts.brief(thread = link.other())
      @endfor
    </ul>
  </div>
@endif
