package org.fabriclore.web;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Consumer;
import org.eclipse.jetty.server.handler.GracefulHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.fabriclore.index.Unavailable;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.snapshot.Snapshot;
import org.fabriclore.web.api.Api;
import org.fabriclore.web.feeds.Feeds;
import org.fabriclore.web.http.Pastes;
import org.fabriclore.web.http.Problem;
import org.fabriclore.web.http.Refusal;
import org.fabriclore.web.http.Site;
import org.fabriclore.web.pages.Pages;

/** Serves a site until it is closed. Closing finishes the requests in flight. */
public final class Server implements Closeable {
    private static final Duration LONGEST_SHUTDOWN = Duration.ofSeconds(30);

    /** Room for the longest query with every character percent-encoded. */
    private static final int LARGEST_HEADER_BYTES = 64 << 10;

    private static final int MOST_THREADS = 64;

    /** Nothing inline and nothing from elsewhere: even mail that got past the escaping could not run or load a thing. */
    private static final String CONTENT_POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

    private final Site site;
    private final Pastes pastes = new Pastes();
    private final Pages pages;
    private final Observer observer;
    private final Javalin javalin;

    /** Listens once it returns; port 0 takes any free one. */
    public Server(Site site, String host, int port, Consumer<String> requestLog, Consumer<String> failureLog)
            throws IOException {
        this.site = site;
        pages = new Pages(site, pastes);
        observer = new Observer(requestLog, failureLog);
        javalin = Javalin.create(this::configure);
        try {
            javalin.start(host, port);
        } catch (JavalinException e) {
            Throwable cause = e;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new IOException(
                    "Cannot listen on " + host + ":" + port + " ("
                            + Objects.requireNonNullElse(cause.getMessage(), "unknown host")
                            + "). Choose another --host or --port.",
                    e);
        }
    }

    public int port() {
        return javalin.port();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.jetty.threadPool = new QueuedThreadPool(MOST_THREADS);
        config.jetty.modifyHttpConfiguration(http -> http.setRequestHeaderSize(LARGEST_HEADER_BYTES));
        config.jetty.modifyServer(jetty -> {
            jetty.insertHandler(new Uploads());
            jetty.insertHandler(new SlowReaders(MOST_THREADS / 2));
            jetty.insertHandler(new GracefulHandler());
            jetty.insertHandler(new PathPrefix(site.prefix()));
            jetty.setStopTimeout(LONGEST_SHUTDOWN.toMillis());
        });
        config.requestLogger.http(observer::finished);
        addRoutes(config.routes);
    }

    private void addRoutes(RoutesConfig routes) {
        routes.before(ctx -> ctx.header("X-Content-Type-Options", "nosniff")
                .header("Content-Security-Policy", CONTENT_POLICY)
                .header("Referrer-Policy", "same-origin"));
        routes.before(ctx -> {
            if (ctx.req().getAttribute(Uploads.REFUSAL) instanceof Refusal refusal) {
                throw refusal;
            }
        });
        routes.get("/healthz", ctx -> {
            // With one result and the marks, so that everything which a search reads is tried.
            site.library(ctx).search("", Request.DEFAULT.page(0, 1).counting(0));
            site.snapshots().use(Snapshot::markState);
            ctx.result("ok\n");
        });
        routes.get(
                "/metrics",
                ctx -> ctx.contentType("text/plain; version=0.0.4; charset=utf-8")
                        .result(observer.scrape(site.library(ctx))));
        new Api(site, pastes).addTo(routes);
        new Feeds(site).addTo(routes);
        pages.addTo(routes);
        routes.exception(Exception.class, this::fail);
        routes.exception(HttpResponseException.class, this::fail);
    }

    private void fail(Exception failure, Context ctx) {
        Problem problem = Problem.of(failure);
        if (problem.status() >= 500 && !(failure instanceof Unavailable)) {
            observer.failed(failure);
        }
        if (!ctx.path().startsWith(Api.ROOT)
                && String.valueOf(ctx.header("Accept")).contains("text/html")) {
            pages.showProblem(ctx, problem);
            return;
        }
        try {
            Api.sendProblem(ctx, problem);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        javalin.stop();
    }
}
