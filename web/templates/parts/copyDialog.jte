<dialog id="copy" aria-labelledby="copy-title">
  <form method="dialog">
    <h2 id="copy-title">Copy for reply</h2>
    <fieldset class="choices">
      <legend class="unseen">Format</legend>
      <label><input type="radio" name="style" value="text" checked> Plain text</label>
      <label><input type="radio" name="style" value="markdown"> Markdown</label>
    </fieldset>
    <textarea class="reply" rows="12" readonly aria-label="Text to copy"></textarea>
    <p class="actions"><output></output><button class="button">Close</button></p>
  </form>
</dialog>
