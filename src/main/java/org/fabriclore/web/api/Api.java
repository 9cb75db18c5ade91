package org.fabriclore.web.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Objects;
import org.fabriclore.search.Json;
import org.fabriclore.search.query.Request;
import org.fabriclore.web.http.Owner;
import org.fabriclore.web.http.Params;
import org.fabriclore.web.http.Pastes;
import org.fabriclore.web.http.Problem;
import org.fabriclore.web.http.Refusal;
import org.fabriclore.web.http.Site;

/** The routes below {@code /api/v1}. {@code openapi.json} describes each, and a test holds it to them. */
public record Api(Site site, Pastes pastes) {
    public static final String ROOT = "/api/v1";

    public void addTo(RoutesConfig routes) {
        routes.get(
                ROOT + "/search",
                ctx -> send(
                        ctx,
                        site.library(ctx).search(text(ctx, "q"), Params.of(ctx).request())));
        routes.post(ROOT + "/match", this::match);
        routes.post(
                ROOT + "/extract",
                ctx -> pastes.read(ctx, text -> send(ctx, site.library(ctx).extract(text))));
        routes.get(
                ROOT + "/suggest",
                ctx -> send(
                        ctx,
                        site.library(ctx).suggest(text(ctx, "q"), Params.of(ctx).request())));
        routes.get(ROOT + "/threads/{thread_id}", ctx -> sendThread(ctx, ctx.pathParam("thread_id")));
        routes.get(ROOT + "/mails/{message_id}", this::threadOfMail);
        routes.put(ROOT + "/mails/{message_id}/accepted", this::accept);
        routes.delete(ROOT + "/mails/{message_id}/accepted", this::undoAccept);
        routes.get(
                ROOT + "/cite",
                ctx -> ctx.result(Params.of(ctx).reply(site.library(ctx)).getBytes(UTF_8))
                        .contentType("text/plain; charset=utf-8"));
        routes.get(
                ROOT + "/errors",
                ctx -> send(
                        ctx,
                        site.library(ctx).errors(text(ctx, "q"), Params.of(ctx).request())));
        routes.get(ROOT + "/errors/{error_id}", this::error);
        routes.get(
                ROOT + "/setups",
                ctx -> send(ctx, site.library(ctx).setupsOf(Params.of(ctx).request())));
        routes.get(ROOT + "/stats", ctx -> send(ctx, site.library(ctx).stats()));
        routes.get(
                ROOT + "/openapi.json",
                ctx -> ctx.contentType("application/json")
                        .result(Objects.requireNonNull(Api.class.getResourceAsStream("openapi.json"))));
    }

    public static void sendProblem(Context ctx, Problem problem) throws IOException {
        ctx.status(problem.status()).contentType("application/problem+json").result(Json.bytes(problem));
    }

    private void match(Context ctx) throws IOException, InterruptedException {
        Params params = Params.of(ctx);
        Request request = params.request();
        pastes.read(
                ctx,
                paste -> send(
                        ctx, site.library(ctx).match(paste, params.text("pick").orElse(null), request)));
    }

    private void threadOfMail(Context ctx) throws IOException {
        sendThread(
                ctx,
                site.library(ctx)
                        .locate(ctx.pathParam("message_id"))
                        .orElseThrow(() -> Refusal.unknown("mail"))
                        .threadId());
    }

    private void error(Context ctx) throws IOException {
        send(
                ctx,
                site.library(ctx)
                        .error(ctx.pathParam("error_id"), Params.of(ctx).request())
                        .orElseThrow(() -> Refusal.unknown("error")));
    }

    private void accept(Context ctx) throws IOException {
        sendThread(
                ctx,
                owner(ctx)
                        .accept(ctx.pathParam("message_id"), Params.of(ctx).lines())
                        .threadId());
    }

    private void undoAccept(Context ctx) throws IOException {
        sendThread(ctx, owner(ctx).undoAccept(ctx.pathParam("message_id")).threadId());
    }

    private Owner owner(Context ctx) {
        String header = Objects.requireNonNullElse(ctx.header("Authorization"), "");
        return Owner.provedBy(header.replaceFirst("(?i)^bearer +", ""), site, ctx);
    }

    private void sendThread(Context ctx, String id) throws IOException {
        send(ctx, site.library(ctx).thread(id).orElseThrow(() -> Refusal.unknown("thread")));
    }

    private static String text(Context ctx, String name) {
        return Params.of(ctx).text(name).orElse("");
    }

    private static void send(Context ctx, Object answer) throws IOException {
        ctx.contentType("application/json").result(Json.bytes(answer));
    }
}
