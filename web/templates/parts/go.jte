@import gg.jte.Content
@import org.fabriclore.web.view.Move
@param Move move
@param Content content
@param String kind = null
@param boolean current = false
@param String label = null
@if(move.posts())<button form="again" formaction="${move.href()}" class="go ${kind}" aria-current="${current ? "true" : null}" aria-label="${label}" title="${label}">${content}</button>@else<a href="${move.href()}" class="go ${kind}" aria-current="${current ? "true" : null}" aria-label="${label}" title="${label}">${content}</a>@endif
