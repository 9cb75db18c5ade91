package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.corpus.Home;

/** Four clients on one server, while other processes sync and reindex its home. {@code scripts/mixed-load} runs it. */
final class MixedLoad {
    private static final int LONGEST_MINUTES = 60;
    private static final int MEMORY_SAMPLES = 30;
    private static final int MAILS_A_SYNC = 300;
    private static final double FLAT = 1.15;
    private static final Duration PAUSE = Duration.ofMillis(20);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();

    private final Fabriclore product;
    private final Served server;
    private final long end;
    private final Map<String, Integer> answers = new ConcurrentSkipListMap<>();
    private final List<String> accepted = new ArrayList<>();
    private final List<String> subjects = new ArrayList<>();
    private final List<String> mails = new ArrayList<>();
    private final List<String> errors = new ArrayList<>(List.of("ibv_create_qp failed: Cannot allocate memory"));

    private MixedLoad(Fabriclore product, Served server, Duration length) throws IOException {
        this.product = product;
        this.server = server;
        for (int offset = 0; offset < 1000; offset += 100) {
            for (JsonNode found :
                    server.json("/api/v1/search?limit=100&offset=" + offset).get("results")) {
                subjects.add(found.get("subject").asText());
                mails.add(found.get("message_id").asText());
            }
        }
        server.json("/api/v1/errors?limit=100")
                .get("errors")
                .forEach(error -> errors.add(error.get("title").asText()));
        end = System.nanoTime() + length.toNanos();
    }

    public static void main(String[] args) throws Exception {
        Duration length = Duration.ofMinutes(Math.min(LONGEST_MINUTES, Integer.parseInt(args[2])));
        Fabriclore product = new Fabriclore(Path.of(args[0]), Path.of(args[1]));
        boolean held;
        try (Served server = product.serve()) {
            held = new MixedLoad(product, server, length).run(length);
        }
        System.exit(held ? 0 : 1);
    }

    private boolean run(Duration length) throws Exception {
        List<Long> megabytes = new ArrayList<>();
        List<Callable<Boolean>> jobs = List.of(
                () -> repeat("search", dice -> get(Served.searchPath(words(dice, 1 + dice.nextInt(3))))),
                () -> repeat(
                        "question", dice -> get(Served.searchPath("why does " + words(dice, 6) + " fail for me?"))),
                () -> repeat("paste", this::paste),
                () -> repeat("accept", this::accept),
                this::write,
                () -> sampleMemory(megabytes, length.dividedBy(MEMORY_SAMPLES)));
        ExecutorService pool = Executors.newFixedThreadPool(jobs.size());
        try {
            for (Future<Boolean> job : pool.invokeAll(jobs)) {
                job.get();
            }
        } finally {
            pool.shutdownNow();
        }
        long lost = lostMarks();
        int third = megabytes.size() / 3;
        long middle = Collections.max(megabytes.subList(third, 2 * third));
        long last = Collections.max(megabytes.subList(2 * third, megabytes.size()));
        System.out.println("Answers by status, and runs: " + answers);
        System.out.println("Marks acknowledged: " + accepted.size() + "; lost: " + lost);
        System.out.println(
                "Resident MB: " + megabytes + "; peak of the middle third " + middle + ", of the last " + last);
        product.run("stats");
        product.run("check");
        return answers.keySet().stream().noneMatch(answer -> answer.matches(".* 5\\d\\d"))
                && lost == 0
                && last <= FLAT * middle;
    }

    private interface Call {
        int status(Random dice) throws IOException, InterruptedException;
    }

    private boolean repeat(String name, Call call) throws IOException, InterruptedException {
        Random dice = new Random(name.hashCode());
        while (running()) {
            answers.merge(name + " " + call.status(dice), 1, Integer::sum);
            Thread.sleep(PAUSE.toMillis());
        }
        return true;
    }

    private String words(Random dice, int most) {
        return Pattern.compile("\\p{L}{3,}")
                .matcher(anyOf(subjects, dice))
                .results()
                .map(word -> word.group().toLowerCase(Locale.ROOT))
                .limit(most)
                .collect(Collectors.joining(" "));
    }

    /** One in twenty is a log of 1 MB. */
    private int paste(Random dice) throws IOException, InterruptedException {
        String log =
                "step 1 of the run wrote its block\n".repeat(dice.nextInt(20) == 0 ? 30_000 : 10) + anyOf(errors, dice);
        return send(request("/api/v1/match")
                .header("Content-Type", "text/plain")
                .POST(HttpRequest.BodyPublishers.ofString(log)));
    }

    private int accept(Random dice) throws IOException, InterruptedException {
        String mail = anyOf(mails, dice);
        int status = send(request("/api/v1/mails/" + encoded(mail) + "/accepted")
                .header("Authorization", "Bearer " + System.getenv("FABRICLORE_TOKEN"))
                .PUT(HttpRequest.BodyPublishers.noBody()));
        if (status == 200) {
            accepted.add(mail);
        }
        // No owner marks faster, and it leaves the other writers their turn.
        Thread.sleep(500);
        return status;
    }

    /** Lost from the log, or from the thread's page. */
    private long lostMarks() throws IOException {
        List<String> missing = new ArrayList<>(accepted);
        Home.open(product.home()).corpus().marks().read().forEach(mark -> missing.remove(mark.messageId()));
        for (String mail : new HashSet<>(accepted)) {
            if (!server.json("/api/v1/mails/" + encoded(mail))
                    .at("/answer/message_id")
                    .asText()
                    .equals(mail)) {
                missing.add(mail);
            }
        }
        return missing.size();
    }

    /** Syncs an mbox that grows with each request, and reindexes, by turns. The last of them is waited for. */
    private boolean write() throws IOException, InterruptedException {
        AtomicInteger syncs = new AtomicInteger();
        HttpServer archive = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        archive.createContext("/load.mbox", exchange -> {
            byte[] mbox = mbox(syncs.get() * MAILS_A_SYNC).getBytes(UTF_8);
            exchange.sendResponseHeaders(200, mbox.length);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(mbox);
            }
        });
        archive.start();
        try {
            String url = "http://127.0.0.1:" + archive.getAddress().getPort() + "/load.mbox";
            for (int turn = 0; running(); turn++) {
                if (turn % 2 == 0) {
                    syncs.incrementAndGet();
                    product.run("sync", "--url", url, "--list", "mixed-load", "--delay", "0");
                } else {
                    product.run("reindex");
                }
                answers.merge(turn % 2 == 0 ? "sync" : "reindex", 1, Integer::sum);
            }
            return true;
        } finally {
            archive.stop(0);
        }
    }

    private static String mbox(int mails) {
        return IntStream.range(0, mails).mapToObj("""
                From ada@example.org Mon Mar  2 09:00:00 2009
                From: Ada Asker <ada@example.org>
                Date: 2 Mar 2009 09:00:00 +0000
                Subject: Node %1$d does not boot
                Message-ID: <load-%1$d@example.org>

                Why does node %1$d hang after we loaded the driver?

                """::formatted).collect(Collectors.joining());
    }

    private boolean sampleMemory(List<Long> megabytes, Duration interval) throws IOException, InterruptedException {
        while (running()) {
            Thread.sleep(interval.toMillis());
            megabytes.add(server.residentMegabytes());
        }
        return true;
    }

    private boolean running() {
        return System.nanoTime() - end < 0;
    }

    private int get(String path) throws IOException, InterruptedException {
        return send(request(path));
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create(server.base() + path)).timeout(Duration.ofMinutes(1));
    }

    private static int send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return HTTP.send(request.build(), HttpResponse.BodyHandlers.discarding())
                .statusCode();
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static String anyOf(List<String> choices, Random dice) {
        return choices.get(dice.nextInt(choices.size()));
    }
}
