@import org.fabriclore.extract.answers.Status
@import org.fabriclore.extract.answers.ThreadKind
@import org.fabriclore.web.view.Words
@param Status status
@param ThreadKind kind
@if(status != Status.OPEN || kind == ThreadKind.PROBLEM)<span class="badge ${status.key()}" title="${Words.meaning(status)}">${Words.capital(status.key())}</span>@else<span class="badge">${Words.capital(kind.key())}</span>@endif
