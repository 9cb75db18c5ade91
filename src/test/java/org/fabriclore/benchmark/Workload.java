package org.fabriclore.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded requests, drawn from the archive itself. Those that warm a server up are never the measured ones. */
record Workload(List<String> warming, List<String> searches, List<String> pastes, List<String> warmingPastes) {
    private static final int WARMING = 6000;
    private static final int SEARCHES = 2000;
    private static final int ERRORS = 200;

    static Workload from(Served server, Path pasteFile) throws IOException {
        List<String> queries = queries(server);
        int measured = Math.min(SEARCHES, queries.size() / 2);
        List<String> logs = logs(server);
        return new Workload(
                queries.subList(measured, queries.size()),
                queries.subList(0, measured),
                pasteFile == null ? logs.subList(0, logs.size() / 2) : pastesIn(pasteFile),
                logs.subList(logs.size() / 2, logs.size()));
    }

    void warm(Served server) throws IOException {
        for (int i = 0; i < warming.size(); i++) {
            server.search(warming.get(i));
            if (i % 4 == 0) {
                server.match(warmingPastes.get(i / 4 % warmingPastes.size()));
            }
        }
    }

    List<String> hugePastes() {
        return pastes.stream().limit(5).map(paste -> harmless(85_000) + paste).toList();
    }

    /** Runs of one to four words from the subjects of threads. */
    private static List<String> queries(Served server) throws IOException {
        List<List<String>> titles = new ArrayList<>();
        for (int offset = 0; offset < 10_000; offset += 100) {
            for (JsonNode result :
                    server.json("/api/v1/search?limit=100&offset=" + offset).get("results")) {
                String title = result.get("title").asText().replaceAll("\\[[^]]*]", "");
                titles.add(Pattern.compile("\\w[\\w.]+\\w")
                        .matcher(title)
                        .results()
                        .map(word -> word.group())
                        .toList());
            }
        }
        Random random = new Random(1);
        Set<String> queries = new LinkedHashSet<>();
        for (int tries = 0; tries < 100_000 && queries.size() < WARMING + SEARCHES; tries++) {
            List<String> words = titles.get(random.nextInt(titles.size()));
            int length = 1 + random.nextInt(4);
            if (words.size() >= length) {
                int from = random.nextInt(words.size() - length + 1);
                queries.add(String.join(" ", words.subList(from, from + length)));
            }
        }
        return List.copyOf(queries);
    }

    /** The archive's commonest errors, each alone or below some harmless lines. */
    private static List<String> logs(Served server) throws IOException {
        List<String> logs = new ArrayList<>();
        for (int offset = 0; offset < ERRORS; offset += 100) {
            for (JsonNode error :
                    server.json("/api/v1/errors?limit=100&offset=" + offset).get("errors")) {
                JsonNode page = server.json("/api/v1/errors/" + error.get("id").asText());
                logs.add(harmless(logs.size() % 2 * 130)
                        + page.at("/wordings/0/text").asText());
            }
        }
        if (logs.size() < 2) {
            throw new IOException("The mail holds too few errors to make pastes from.");
        }
        Collections.shuffle(logs, new Random(1));
        return logs;
    }

    private static List<String> pastesIn(Path file) throws IOException {
        List<String> pastes = new ArrayList<>();
        ObjectMapper json = new ObjectMapper();
        for (String line : Files.readAllLines(file)) {
            pastes.add(json.readTree(line).get("text").asText());
        }
        return pastes;
    }

    private static String harmless(int lines) {
        return IntStream.range(0, lines)
                .mapToObj(i -> String.format(
                        Locale.ROOT,
                        "[%12.6f] node%03d: step %d done, residual %.4e\n",
                        i / 7.0,
                        i % 512,
                        i,
                        1.0 / (i + 1)))
                .collect(Collectors.joining());
    }
}
