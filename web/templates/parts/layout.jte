@import gg.jte.Content
@import org.fabriclore.search.results.Snippet
@import org.fabriclore.web.view.Frame
@param Frame frame
@param String title
@param Content content
@param String description = "Paste an InfiniBand or MPI error, and find who hit it before and what fixed it."
@param String section = ""
@param Content box = null
@param String canonical = null
@param String feed = null
<!DOCTYPE html>
<html lang="en" data-root="${frame.to("/")}">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="color-scheme" content="light dark">
  <title>${Snippet.oneLine(title, 150)} · fabriclore</title>
  <meta name="description" content="${Snippet.oneLine(description, 240)}">
  <meta property="og:site_name" content="fabriclore">
  <meta property="og:type" content="website">
  <meta property="og:title" content="${Snippet.oneLine(title, 150)}">
  <meta property="og:description" content="${Snippet.oneLine(description, 240)}">
  <meta name="twitter:card" content="summary">
  @if(canonical == null || frame.sample())
    <meta name="robots" content="noindex">
  @endif
  @if(canonical != null)
    <link rel="canonical" href="${frame.whole(canonical)}">
  @endif
  @if(feed != null)
    <link rel="alternate" type="application/atom+xml" title="New threads" href="${feed}">
  @endif
  <link rel="search" type="application/opensearchdescription+xml" title="fabriclore" href="${frame.to("/opensearch.xml")}">
  <link rel="icon" type="image/svg+xml" href="${frame.asset("icon.svg")}">
  @for(String name : new String[] {"base", "search", "thread", "knowledge", "cluster"})
    <link rel="stylesheet" href="${frame.asset(name + ".css")}">
  @endfor
  @for(String name : new String[] {"box", "copy", "facets", "keys", "thread"})
    <script type="module" src="${frame.asset(name + ".js")}"></script>
  @endfor
</head>
<body>
<header class="site" id="top">
  <a class="skip" href="#main">Skip to the content</a>
  <div class="bar">
    <a class="brand" href="${frame.to("/")}"><img src="${frame.asset("icon.svg")}" alt="" width="22" height="22"><span>fabriclore</span></a>
    @if(box != null)
      ${box}
    @elseif(!section.equals("home"))
      @template.parts.box(state = frame.search(""))
    @endif
    <nav aria-label="Site">
      <a href="${frame.search("").href()}" aria-current="${section.equals("threads") ? "true" : null}">Threads</a>
      <a href="${frame.to("/errors")}" aria-current="${section.equals("errors") ? "true" : null}">Errors</a>
      <a href="${frame.to("/setups")}" aria-current="${section.equals("setups") ? "true" : null}">Setups</a>
      <a href="${frame.to("/help")}" aria-current="${section.equals("help") ? "true" : null}">Help</a>
    </nav>
  </div>
  @if(frame.sample())
    <p class="sample"><strong>This is invented sample mail.</strong> Add real lists with <code>fabriclore sync</code> or <code>fabriclore ingest DIR</code>, and it goes away.</p>
  @endif
</header>
<main id="main">
${content}
</main>
<footer class="site">
  <span>Mail belongs to its authors. Answers, errors and systems are picked out by a program, which can be wrong.</span>
  <a href="${frame.to("/help#keys")}">Keyboard</a>
  <a href="${frame.to("/api/v1/openapi.json")}">API</a>
</footer>
@template.parts.copyDialog()
</body>
</html>
