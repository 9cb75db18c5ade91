package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Puts the same questions, drawn from the archive, to two servers that hold the same mail. Reports how often they
 * agree and how long they take, and exits with 1 where a total or a facet count differs.
 */
public final class CompareServers {
    /** Of each kind. As many others go first, to warm the servers. */
    private static final int TIMED = 200;

    private static final ObjectMapper JSON = new ObjectMapper();

    private static final String STATE = """
            Our jobs die on ConnectX-5 with RHEL 8. What can we do?

            $ ulimit -l
            64
            """;

    private CompareServers() {}

    /** An empty paste makes it a GET. */
    private record Question(String path, String paste) {}

    private record Answer(JsonNode body, double millis) {}

    public static void main(String[] servers) throws IOException {
        if (servers.length != 2) {
            System.err.println("Give the addresses of two servers, such as http://127.0.0.1:7070.");
            System.exit(2);
        }
        System.out.println("kind      asked  same counts  same reply  median ms (first, second)  p95 ms");
        boolean countsAgree = true;
        for (Map.Entry<String, List<Question>> kind : questions(servers[0]).entrySet()) {
            countsAgree &= compare(kind.getKey(), kind.getValue(), servers[0], servers[1]);
        }
        System.exit(countsAgree ? 0 : 1);
    }

    private static boolean compare(String kind, List<Question> all, String first, String second) throws IOException {
        List<Double> firstTimes = new ArrayList<>();
        List<Double> secondTimes = new ArrayList<>();
        List<Question> questions = new ArrayList<>(all.stream().distinct().toList());
        Collections.shuffle(questions, new Random(1));
        int asked = Math.min(questions.size(), 2 * TIMED);
        int sameCounts = 0;
        int sameReply = 0;
        for (Question question : questions.subList(0, asked)) {
            Answer one = ask(first, question);
            Answer other = ask(second, question);
            firstTimes.add(one.millis());
            secondTimes.add(other.millis());
            sameReply += one.body().equals(other.body()) ? 1 : 0;
            if (Stream.of("total", "facets")
                    .allMatch(key -> one.body().path(key).equals(other.body().path(key)))) {
                sameCounts++;
            } else {
                System.err.println("Counts differ: " + question);
            }
        }
        System.out.printf(
                "%-9s %5d %12d %11d %12.1f %7.1f %12.1f %7.1f%n",
                kind,
                asked,
                sameCounts,
                sameReply,
                warm(firstTimes, 0.5),
                warm(secondTimes, 0.5),
                warm(firstTimes, 0.95),
                warm(secondTimes, 0.95));
        return sameCounts == asked;
    }

    /** A quantile of the later half. */
    private static double warm(List<Double> times, double quantile) {
        List<Double> sorted = times.stream().skip(times.size() / 2).sorted().toList();
        return sorted.isEmpty() ? Double.NaN : sorted.get((int) (quantile * sorted.size()));
    }

    private static Map<String, List<Question>> questions(String server) throws IOException {
        List<String> filters = new ArrayList<>();
        get(server, "search?limit=0")
                .path("facets")
                .properties()
                .forEach(facet -> facet.getValue()
                        .forEach(count -> filters.add(facet.getKey() + "="
                                + encoded(count.path("value").asText()))));
        Map<String, List<Question>> kinds = new LinkedHashMap<>();
        Random random = new Random(1);
        for (int offset = 0; offset < 10_000; offset += 1000) {
            for (JsonNode thread :
                    get(server, "search?limit=100&offset=" + offset).path("results")) {
                List<String> words = Stream.of(thread.path("subject")
                                .asText()
                                .replaceAll("\\[.*?]", "")
                                .split("\\W+"))
                        .filter(word -> word.length() > 3)
                        .toList();
                if (words.size() > 2) {
                    String last = words.get(words.size() - 1);
                    String filter = filters.get(random.nextInt(filters.size()));
                    add(kinds, "words", "search?q=" + words.get(1) + "+" + last, "");
                    add(kinds, "narrowed", "search?q=" + words.get(0) + "&" + filter, "");
                    add(kinds, "unstated", "search?unstated=true&q=" + words.get(0) + "&" + filter, "");
                    add(kinds, "question", "search?q=" + encoded("why " + String.join(" ", words)), "");
                    add(kinds, "misspelt", "search?q=" + last.substring(0, 2) + "q" + last.substring(2), "");
                    add(kinds, "suggest", "suggest?q=" + words.get(1) + "+" + last.substring(0, 4), "");
                    add(kinds, "thread", "threads/" + thread.path("thread_id").asText(), "");
                }
            }
            for (JsonNode error :
                    get(server, "errors?limit=100&offset=" + offset / 10).path("errors")) {
                add(kinds, "paste", "match", error.path("title").asText());
                add(kinds, "state", "match", STATE + error.path("title").asText());
                add(kinds, "error", "errors/" + error.path("id").asText(), "");
            }
        }
        filters.forEach(filter -> add(kinds, "filter", "search?" + filter, ""));
        return kinds;
    }

    private static void add(Map<String, List<Question>> kinds, String kind, String path, String paste) {
        kinds.computeIfAbsent(kind, any -> new ArrayList<>()).add(new Question(path, paste));
    }

    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8);
    }

    private static JsonNode get(String server, String path) throws IOException {
        return ask(server, new Question(path, "")).body();
    }

    /** Links lose the server's own address. Any status but 200 throws. */
    private static Answer ask(String server, Question question) throws IOException {
        String base = server.replaceFirst("/+$", "");
        long start = System.nanoTime();
        HttpURLConnection http = (HttpURLConnection)
                URI.create(base + "/api/v1/" + question.path()).toURL().openConnection();
        if (!question.paste().isEmpty()) {
            http.setDoOutput(true);
            http.setRequestProperty("Content-Type", "text/plain; charset=utf-8");
            http.getOutputStream().write(question.paste().getBytes(UTF_8));
        }
        String body = new String(http.getInputStream().readAllBytes(), UTF_8);
        double millis = (System.nanoTime() - start) / 1e6;
        return new Answer(JSON.readTree(body.replace(base, "")), millis);
    }
}
