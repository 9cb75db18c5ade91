package org.fabriclore.web.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.catalog.Threads;
import org.fabriclore.search.Library;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.search.thread.ThreadMbox;
import org.fabriclore.search.thread.ThreadView;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.http.Refusal;
import org.fabriclore.web.view.ThreadPage;

/** A thread, and what can be done with its mails. */
record ThreadPages(Renderer renderer) {

    private record Found(ThreadView thread, MailView mail) {}

    void show(Context ctx) throws IOException {
        Params params = Params.of(ctx);
        Lines lines = linkedLines(ctx).orElse(null);
        String query = params.text("q").orElse("");
        Found found = find(ctx, renderer.library());
        ThreadPage page = new ThreadPage(
                found.thread(), found.mail(), lines, query, renderer.library().highlighter(query));
        renderer.render(ctx, "thread", renderer.frame(ctx), Map.of("page", page));
    }

    void follow(Context ctx) throws IOException {
        Library library = renderer.library();
        String lines = linkedLines(ctx).map(range -> "?lines=" + range).orElse("");
        ctx.redirect(library.links().mail(locate(ctx.pathParam("short_id")).mailKey()) + lines, HttpStatus.FOUND);
    }

    void download(Context ctx) throws IOException {
        ThreadView thread = find(ctx, renderer.site().library(ctx)).thread();
        ctx.header("Content-Disposition", "attachment; filename=\"thread-" + thread.threadId() + ".mbox\"")
                .contentType("application/mbox")
                .result(ThreadMbox.of(thread).getBytes(UTF_8));
    }

    void cite(Context ctx) throws IOException {
        Params params = Params.of(ctx);
        if (params.all("id").isEmpty()) {
            throw new Refusal(400, "No id was given. Go back and tick the threads to copy.");
        }
        String reply = params.reply(renderer.site().library(ctx));
        renderer.render(ctx, "cite", renderer.frame(ctx), Map.of("reply", reply, "asked", params));
    }

    /** Empty also where the range is unreadable: a link that was damaged on its way should still show the mail. */
    private static Optional<Lines> linkedLines(Context ctx) {
        try {
            return Optional.ofNullable(Params.of(ctx).lines());
        } catch (BadRequest unreadable) {
            return Optional.empty();
        }
    }

    private Found find(Context ctx, Library library) throws IOException {
        Threads.Location place = locate(ctx.pathParam("message_id"));
        return library.thread(place.threadId())
                .flatMap(thread -> thread.mail(place.mailKey()).map(mail -> new Found(thread, mail)))
                .orElseThrow(() -> Refusal.unknown("mail"));
    }

    private Threads.Location locate(String id) throws IOException {
        return renderer.library().locate(id).orElseThrow(() -> Refusal.unknown("mail"));
    }
}
