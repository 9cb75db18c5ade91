package org.fabriclore.web;

import io.javalin.http.Context;
import io.javalin.router.Endpoint;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fabriclore.search.Library;
import org.fabriclore.search.knowledge.Stats;

/** The request log and the metrics. Both name the route and never the address, which can hold a user's words. */
final class Observer {
    private static final Duration[] BUCKETS = LongStream.of(2, 5, 10, 20, 50, 100, 250, 1000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private final PrometheusMeterRegistry meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final Map<String, Timer> timers = new ConcurrentHashMap<>();
    private final AtomicReference<Optional<Stats>> archive = new AtomicReference<>(Optional.empty());
    private final Consumer<String> requestLog;
    private final Consumer<String> failureLog;

    Observer(Consumer<String> requestLog, Consumer<String> failureLog) {
        this.requestLog = requestLog;
        this.failureLog = failureLog;
        new JvmMemoryMetrics().bindTo(meters);
        Gauge.builder("fabriclore.index.up", () -> held().isPresent() ? 1 : 0).register(meters);
        Gauge.builder(
                        "fabriclore.mails",
                        () -> held().map(stats -> (double) stats.mails()).orElse(Double.NaN))
                .register(meters);
        Gauge.builder(
                        "fabriclore.threads",
                        () -> held().map(stats -> (double) stats.threads()).orElse(Double.NaN))
                .register(meters);
    }

    void finished(Context request, float millis) {
        Endpoint endpoint = request.endpoints().lastHttpEndpoint();
        String route = endpoint == null ? "unknown" : endpoint.method.name() + " " + endpoint.path;
        String status = Integer.toString(request.statusCode());
        timers.computeIfAbsent(
                        route + status,
                        any -> Timer.builder("fabriclore.requests")
                                .tags("route", route, "status", status)
                                .serviceLevelObjectives(BUCKETS)
                                .register(meters))
                .record((long) (millis * 1000), TimeUnit.MICROSECONDS);
        requestLog.accept(Instant.now().truncatedTo(ChronoUnit.MILLIS) + " " + route + " " + status + " "
                + Math.round(millis) + "ms");
    }

    /** Only the messages of I/O failures are logged: others can quote the request. */
    void failed(Throwable failure) {
        StringBuilder trace = new StringBuilder();
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            trace.append(
                    cause instanceof IOException
                            ? cause.toString()
                            : cause.getClass().getName());
            Stream.of(cause.getStackTrace())
                    .limit(12)
                    .forEach(frame -> trace.append("\n\tat ").append(frame));
            trace.append('\n');
        }
        failureLog.accept(trace.toString().stripTrailing());
    }

    String scrape(Library library) {
        try {
            archive.set(Optional.of(library.stats()));
        } catch (IOException down) {
            archive.set(Optional.empty());
        }
        return meters.scrape();
    }

    private Optional<Stats> held() {
        return Objects.requireNonNull(archive.get());
    }
}
