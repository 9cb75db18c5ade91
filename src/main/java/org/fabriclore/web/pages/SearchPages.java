package org.fabriclore.web.pages;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.catalog.Threads;
import org.fabriclore.extract.checks.StateFault;
import org.fabriclore.search.Library;
import org.fabriclore.search.keyword.SearchResults;
import org.fabriclore.search.knowledge.KnownFix;
import org.fabriclore.search.paste.Matches;
import org.fabriclore.search.query.Facet;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.report.TicketReport;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.text.Text;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.http.Pastes;
import org.fabriclore.web.view.Frame;
import org.fabriclore.web.view.Listing;
import org.fabriclore.web.view.Overview;
import org.fabriclore.web.view.Paste;
import org.fabriclore.web.view.SearchState;

/** The one box: it opens a mail, searches for words, or matches a paste, by what it is given. */
record SearchPages(Renderer renderer, Pastes pastes) {

    void show(Context ctx) throws IOException {
        Params params = Params.of(ctx);
        Frame frame = renderer.frame(ctx);
        String text = params.text("q").orElse("").strip();
        if (params.values().isEmpty()) {
            renderer.render(ctx, "home", frame, Map.of("overview", Overview.of(renderer.library())));
        } else if (!openedMailOrPaste(ctx, frame, text)) {
            SearchState state = States.read(params, frame, "/", text);
            SearchResults found = renderer.library().search(text, state.request());
            Listing listing = new Listing(state, found.total(), found.results(), found.facets());
            renderer.render(ctx, "search", frame, Map.of("found", found, "listing", listing));
        }
    }

    /**
     * The box always posts, since only the server can tell a paste from words; words go on to an address of their own.
     * The form is sent as {@code text/plain}: a log neither triples in size nor is spooled to disk.
     */
    void submit(Context ctx) throws IOException, InterruptedException {
        Frame frame = renderer.frame(ctx);
        pastes.read(ctx, body -> {
            String text = boxText(body);
            if (!openedMailOrPaste(ctx, frame, text)) {
                ctx.redirect(States.read(Params.of(ctx), frame, "/", text).href(), HttpStatus.SEE_OTHER);
            }
        });
    }

    /** Its links are whole, as the text is taken elsewhere. */
    void report(Context ctx) throws IOException, InterruptedException {
        Library library = renderer.site().library(ctx);
        SearchState state = States.read(Params.of(ctx), renderer.frame(ctx), SearchState.PASTE_PATH, "");
        pastes.read(ctx, body -> {
            Matches matches =
                    library.match(boxText(body), state.pick(), state.request().counting(0));
            renderer.render(ctx, "report", state.frame(), Map.of("report", TicketReport.of(matches, library)));
        });
    }

    private static String boxText(String body) {
        return body.substring(body.startsWith("q=") ? 2 : 0)
                .replace("\r\n", "\n")
                .strip();
    }

    /** The address of a paste's results was bookmarked or passed on. All that is left of the paste is a picked error. */
    void withoutPaste(Context ctx) throws IOException {
        SearchState state = States.read(Params.of(ctx), renderer.frame(ctx), "/", "");
        String pick = state.pick();
        ctx.redirect(
                pick == null
                        ? state.frame().to("/")
                        : state.picking(null).with(Facet.ERROR, List.of(pick)).href(),
                HttpStatus.SEE_OTHER);
    }

    private boolean openedMailOrPaste(Context ctx, Frame frame, String text) throws IOException {
        Optional<Threads.Location> mail = renderer.library().locate(text);
        if (mail.isPresent()) {
            String lines = Lines.inAddress(text).map(range -> "?lines=" + range).orElse("");
            ctx.redirect(frame.links().mail(mail.get().mailKey()) + lines, HttpStatus.SEE_OTHER);
            return true;
        }
        if (!Keywords.isPaste(text) && StateFault.in(Text.of(text)).isEmpty()) {
            return false;
        }
        SearchState state = States.read(Params.of(ctx), frame, SearchState.PASTE_PATH, "");
        Matches matches = renderer.library().match(text, state.pick(), state.request());
        Listing listing = new Listing(state, matches.total(), matches.results(), matches.facets());
        Library library = renderer.library();
        List<KnownFix> fixes = library.snapshots()
                .use(snapshot -> KnownFix.forPaste(matches, state.request(), snapshot, library.links()));
        renderer.render(ctx, "paste", frame, Map.of("paste", new Paste(text, matches, listing), "fixes", fixes));
        return true;
    }
}
