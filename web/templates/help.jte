@import org.fabriclore.extract.answers.Status
@import org.fabriclore.search.query.Facet
@import org.fabriclore.web.view.*
@param Frame frame
@template.parts.layout(frame = frame, title = "Help", section = "help", canonical = frame.to("/help"), content = @`
  <div class="narrow help">
    <h1>Help</h1>
    <h2>One box</h2>
    <p><strong>Paste an error or a whole log</strong>, or drop a file on the box. The errors in it are matched whatever their host names, ranks and addresses. A result says <em>same error</em> or only <em>similar</em>. Pastes are neither stored nor logged.</p>
    <p><strong>Add what <code>ibstat</code>, <code>ulimit -a</code> or <code>perfquery</code> print</strong>, and faults such as a port in INIT or too little locked memory come first. Each result then says how its system differs from yours. <em>Text for a ticket</em> gives all of it as plain text.</p>
    <p><strong>A Message-ID or a mail's address</strong> in another archive opens that mail.</p>
    <p><strong>Ask in plain words</strong>, describe a symptom or paste a user's ticket. From five words on, threads are ranked by words and meaning, and need not have every word. Phrases, fields and exclusions still hold.</p>
    <p><strong>Fewer words</strong> are searched as keywords. What is not valid syntax is taken as text.</p>
    <table>
      <thead><tr><th scope="col">Type</th><th scope="col">For threads</th></tr></thead>
      <tbody>
      <tr><td><code>memlock slurm</code></td><td>with all the words, or else with some</td></tr>
      <tr><td><code>"retry exceeded"</code></td><td>with the phrase</td></tr>
      <tr><td><code>mthca OR mlx4</code></td><td>with either word</td></tr>
      <tr><td><code>hang -lustre</code></td><td>without a word</td></tr>
      <tr><td><code>ibv_create*</code></td><td>with a word that starts so</td></tr>
      <tr><td><code>error:"status 12"</code></td><td>that report an error with these words</td></tr>
      <tr><td><code>from:jane</code> <code>subject:firmware</code></td><td>by author or subject</td></tr>
      <tr><td><code>after:2019</code> <code>before:2021-06</code></td><td>started in that time</td></tr>
      <tr><td><code>is:solved</code> <code>is:problem</code> <code>-is:patch</code></td><td>by status or kind</td></tr>
      </tbody>
    </table>
    <p>Each filter in the side bar can be typed too. Adapters and software are those that people in the thread run. Most threads name none, so <em>or not stated</em>, below a choice, brings those back.</p>
    <table class="fields">
      <tbody>
      @for(var facet : Facet.values())
        <tr><td><code>${facet.key()}:${facet.example().contains(" ") ? '"' + facet.example() + '"' : facet.example()}</code></td><td>${facet.help()}</td></tr>
      @endfor
      </tbody>
    </table>
    <h2>Status</h2>
    <table>
      <tbody>
      @for(var status : Status.values())
        <tr><th scope="row"><span class="badge ${status.key()}">${Words.capital(status.key())}</span></th><td>${Words.meaning(status)}.</td></tr>
      @endfor
      </tbody>
    </table>
    <h2>Linking in a reply</h2>
    <p><em>Copy for reply</em> gives the subject, author, date, fix and links, as text for mail or as Markdown. Tick several results to copy them together. To link or quote certain lines, click a line's number in the margin of a mail, and shift-click another. Links keep working when the archive grows or is rebuilt.</p>
    <h2 id="keys">Keyboard</h2>
    <table>
      <tbody>
      <tr><th scope="row"><kbd>/</kbd></th><td>Go to the box. There, <kbd>Enter</kbd> searches and <kbd>Shift</kbd> <kbd>Enter</kbd> starts a line.</td></tr>
      <tr><th scope="row"><kbd>j</kbd> <kbd>k</kbd></th><td>Next and previous result or mail</td></tr>
      <tr><th scope="row"><kbd>Enter</kbd></th><td>Open it</td></tr>
      <tr><th scope="row"><kbd>x</kbd></th><td>Tick the result</td></tr>
      <tr><th scope="row"><kbd>c</kbd></th><td>Copy for reply</td></tr>
      </tbody>
    </table>
    <p><label hidden><input type="checkbox" id="use-keys" checked> Use these keys in this browser</label></p>
  </div>
`)
