@import org.fabriclore.web.http.Problem
@import org.fabriclore.web.view.Frame
@param Frame frame
@param Problem problem
@param String path
@template.parts.layout(frame = frame, title = problem.title(), content = @`
  <div class="narrow">
    <p class="quiet">${problem.status()} ${problem.title()}</p>
    <h1>${problem.detail()}</h1>
    @if(problem.status() == 404 && (path.startsWith("/m/") || path.startsWith("/s/")))
      <p>The link may have been cut where a mail program wrapped it. Or this archive does not hold the mail's list or month, or its owner took the mail down. Searching for the subject may find the rest of the thread.</p>
    @elseif(problem.status() == 404 && path.startsWith("/errors/"))
      <p>No thread here reports it. Paste the error's text into the box to see similar ones.</p>
    @elseif(problem.status() == 400)
      <p>Go back and change it, or see the <a href="${frame.to("/help")}">help on searching</a>.</p>
    @elseif(problem.status() == 503)
      <p>Search cannot give a whole answer just now, and gives none rather than part of one. Try again in a moment.</p>
    @endif
    <p>You can also go to the <a href="${frame.to("/")}">home page</a>, browse <a href="${frame.search("").href()}">all threads</a>, or look through the <a href="${frame.to("/errors")}">error index</a>.</p>
  </div>
`)
