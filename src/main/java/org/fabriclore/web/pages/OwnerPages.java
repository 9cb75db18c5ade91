package org.fabriclore.web.pages;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.fabriclore.catalog.OwnerNote;
import org.fabriclore.catalog.Threads;
import org.fabriclore.corpus.Mark;
import org.fabriclore.search.Curator;
import org.fabriclore.search.Library;
import org.fabriclore.search.knowledge.ErrorPage;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.thread.Lines;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.search.thread.ThreadView;
import org.fabriclore.web.http.Owner;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.http.Problem;
import org.fabriclore.web.http.Refusal;

/**
 * The forms with which the owner accepts an answer and writes notes. The token comes with each request and no cookie is
 * set, so another site cannot act for the owner.
 */
record OwnerPages(Renderer renderer) {

    private interface Form {
        void show(Context ctx, String fault) throws IOException;
    }

    private interface Change {
        /** Returns the address of the page that shows the change. */
        String make() throws IOException;
    }

    void askToAccept(Context ctx) throws IOException {
        renderer.site().requireWritable();
        showAcceptForm(ctx, "");
    }

    void accept(Context ctx) throws IOException {
        renderer.site().requireWritable();
        String messageId = locate(ctx).mailKey();
        submit(ctx, this::showAcceptForm, () -> {
            if (undoes(ctx)) {
                owner(ctx).undoAccept(messageId);
            } else {
                owner(ctx).accept(messageId, Params.of(ctx).lines());
            }
            return renderer.library().links().mail(messageId) + "#top";
        });
    }

    void askForNote(Context ctx) throws IOException {
        renderer.site().requireWritable();
        showNoteForm(ctx, "");
    }

    void note(Context ctx) throws IOException {
        renderer.site().requireWritable();
        submit(ctx, this::showNoteForm, () -> {
            String id = ctx.pathParam("id");
            Mark mark = undoes(ctx) ? owner(ctx).undoNote(id) : owner(ctx).note(id, typedNote(ctx));
            Permalinks links = renderer.library().links();
            return mark.isOnError() ? links.error(mark.messageId()) : links.mail(id) + "#top";
        });
    }

    private static void submit(Context ctx, Form form, Change change) throws IOException {
        try {
            ctx.redirect(change.make(), HttpStatus.SEE_OTHER);
        } catch (Refusal | BadRequest refused) {
            Problem problem = Problem.of(refused);
            form.show(ctx.status(problem.status()), problem.detail());
        }
    }

    private void showAcceptForm(Context ctx, String fault) throws IOException {
        Threads.Location place = locate(ctx);
        ThreadView thread = renderer.library().thread(place.threadId()).orElseThrow(() -> Refusal.unknown("mail"));
        MailView mail = thread.mail(place.mailKey()).orElseThrow(() -> Refusal.unknown("mail"));
        Lines lines = Params.of(ctx).lines();
        boolean undo = mail.answer() && thread.accepted() && lines == null;
        Curator curator = new Curator(renderer.library());
        String preview = undo
                ? Objects.requireNonNull(thread.answer()).text()
                : curator.preview(place, curator.accept(place, lines));
        renderer.render(
                ctx,
                "accept",
                renderer.frame(ctx),
                Map.of(
                        "thread",
                        thread,
                        "mail",
                        mail,
                        "undo",
                        undo,
                        "preview",
                        preview,
                        "lines",
                        Objects.toString(lines, ""),
                        "fault",
                        fault));
    }

    private void showNoteForm(Context ctx, String fault) throws IOException {
        Library library = renderer.library();
        String id = ctx.pathParam("id");
        Optional<Threads.Location> mail = library.locate(id);
        Map<String, Object> model = new HashMap<>(Map.of("id", id, "text", typedNote(ctx), "fault", fault));
        if (mail.isPresent()) {
            ThreadView thread = library.thread(mail.get().threadId()).orElseThrow(() -> Refusal.unknown("mail"));
            List<OwnerNote> own = thread.notes().stream()
                    .filter(note -> note.errorId() == null)
                    .toList();
            model.putAll(Map.of("title", thread.title(), "url", thread.url(), "notes", own));
        } else {
            ErrorPage error = library.error(id, Request.DEFAULT.page(0, 0).counting(0))
                    .orElseThrow(() -> Refusal.unknown("mail or error"));
            model.putAll(Map.of("title", error.title(), "url", library.links().error(id), "notes", error.notes()));
        }
        renderer.render(ctx, "note", renderer.frame(ctx), model);
    }

    private static String typedNote(Context ctx) {
        return Objects.requireNonNullElse(ctx.formParam("text"), "");
    }

    private static boolean undoes(Context ctx) {
        return ctx.formParam("undo") != null;
    }

    private Owner owner(Context ctx) {
        return Owner.provedBy(ctx.formParam("token"), renderer.site(), ctx);
    }

    private Threads.Location locate(Context ctx) throws IOException {
        return renderer.library().locate(ctx.pathParam("message_id")).orElseThrow(() -> Refusal.unknown("mail"));
    }
}
