package org.fabriclore.web.pages;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import java.io.IOException;
import java.util.Map;
import org.fabriclore.web.http.Pastes;
import org.fabriclore.web.http.Problem;
import org.fabriclore.web.http.Site;
import org.fabriclore.web.view.SearchState;

/** The routes that answer with HTML, and the files that those pages load. */
public final class Pages {

    private final Assets assets = new Assets();
    private final Renderer renderer;
    private final Pastes pastes;

    public Pages(Site site, Pastes pastes) throws IOException {
        renderer = new Renderer(site, assets.version());
        this.pastes = pastes;
    }

    public void addTo(RoutesConfig routes) {
        SearchPages search = new SearchPages(renderer, pastes);
        routes.get("/", search::show);
        routes.post(SearchState.PASTE_PATH, search::submit);
        routes.get(SearchState.PASTE_PATH, search::withoutPaste);
        routes.post(SearchState.REPORT_PATH, search::report);
        routes.get(SearchState.REPORT_PATH, search::withoutPaste);

        ThreadPages threads = new ThreadPages(renderer);
        addLinkTarget(routes, "/m/<message_id>", threads::show);
        addLinkTarget(routes, "/s/{short_id}", threads::follow);
        routes.get("/mbox/{message_id}", threads::download);
        routes.get("/cite", threads::cite);

        OwnerPages owner = new OwnerPages(renderer);
        routes.get("/accept/{message_id}", owner::askToAccept);
        routes.post("/accept/{message_id}", owner::accept);
        routes.get("/note/{id}", owner::askForNote);
        routes.post("/note/{id}", owner::note);

        KnowledgePages knowledge = new KnowledgePages(renderer);
        routes.get("/errors", knowledge::errors);
        addLinkTarget(routes, "/errors/{error_id}", knowledge::error);
        routes.get("/setups", knowledge::setups);

        routes.get("/help", ctx -> renderer.render(ctx, "help", renderer.frame(ctx), Map.of()));
        routes.get("/static/{version}/{name}", assets::serve);
    }

    /** Link checkers ask by HEAD, to which Javalin by itself says 200 whether or not the thing exists. */
    private static void addLinkTarget(RoutesConfig routes, String path, Handler handler) {
        routes.get(path, handler);
        routes.head(path, handler);
    }

    /** Asks nothing of the index, which may be what failed. */
    public void showProblem(Context ctx, Problem problem) {
        renderer.render(
                ctx.status(problem.status()),
                "problem",
                renderer.frame(ctx, false),
                Map.of("problem", problem, "path", ctx.path()));
    }
}
