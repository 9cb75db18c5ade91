@import java.util.List
@import org.fabriclore.web.view.*
@param FacetPanel panel
@param List<FacetPanel.Node> nodes
@param SearchState state
<ul>
@for(var node : nodes)
<li>@template.parts.go(move = state.toggling(panel.facet(), node.value().value()).move(), kind = "value", current = node.value().chosen(),
  content = @`<span class="name">${panel.label(node)}</span> <span class="count">${Words.number(node.value().count())}</span>`)
@if(!node.versions().isEmpty())
<details open="${panel.unfolds(node)}"><summary aria-label="Versions of ${node.value().label()}"></summary>@template.listing.values(panel = panel, nodes = node.versions(), state = state)</details>
@endif
</li>
@endfor
</ul>
