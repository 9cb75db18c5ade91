@import org.fabriclore.web.view.SearchState
@param SearchState state
@param String text = ""
@param int rows = 1
<form class="box" role="search" aria-label="Mail" method="post" enctype="text/plain" action="${state.boxAction()}">
  <textarea id="q" name="q" rows="${rows}" aria-label="Words, a Message-ID or a pasted log" placeholder="Paste an error or a log, or type words" spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="search">${text}</textarea>
  <button class="button primary">Search</button>
</form>
