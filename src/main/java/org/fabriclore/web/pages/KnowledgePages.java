package org.fabriclore.web.pages;

import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import org.fabriclore.search.knowledge.ErrorPage;
import org.fabriclore.search.knowledge.SetupAnswers;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.http.Refusal;
import org.fabriclore.web.view.Frame;
import org.fabriclore.web.view.Listing;
import org.fabriclore.web.view.SearchState;
import org.fabriclore.web.view.SetupQuestion;

/** What the archive as a whole knows: its errors, and the setups that people report on. */
record KnowledgePages(Renderer renderer) {

    private static final int ERRORS_A_PAGE = 50;

    void errors(Context ctx) throws IOException {
        Params params = Params.of(ctx);
        Frame frame = renderer.frame(ctx);
        String text = params.text("q").orElse("").strip();
        Request page = States.paged(params, ERRORS_A_PAGE);
        renderer.render(
                ctx,
                "errors",
                frame,
                Map.of(
                        "index",
                        renderer.library().errors(text, page),
                        "state",
                        new SearchState(frame, "/errors", text, page, null, null)));
    }

    void error(Context ctx) throws IOException {
        Frame frame = renderer.frame(ctx);
        String id = ctx.pathParam("error_id");
        SearchState state = States.read(Params.of(ctx), frame, "/errors/" + Permalinks.encode(id), "");
        ErrorPage error = renderer.library().error(id, state.request()).orElseThrow(() -> Refusal.unknown("error"));
        Listing listing = new Listing(state, error.total(), error.results(), error.facets());
        renderer.render(ctx, "error", frame, Map.of("error", error, "listing", listing));
    }

    void setups(Context ctx) throws IOException {
        SetupAnswers answers =
                renderer.library().setupsOf(Params.of(ctx).request()).answers();
        renderer.render(ctx, "setups", renderer.frame(ctx), Map.of("question", new SetupQuestion(answers)));
    }
}
