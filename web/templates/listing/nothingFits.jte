@param String why
<p><strong>${why}</strong></p>
<p>Try two or three keywords, name the adapter or program, or paste the error itself.</p>
