package org.fabriclore.benchmark;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fabriclore.catalog.Vectors;
import org.fabriclore.corpus.Home;
import org.fabriclore.text.embedding.Embedder;

/** Seeded questions: the first 6 to 40 words of the archive's reports. Half of them only warm the server. */
record AskedQuestions(List<String> warming, List<String> measured) {
    static final int MANY_VECTORS = 100_000;

    private static final Pattern WORD = Pattern.compile("\\w[\\w.']*");
    /** Random parts of this size give a vector about the length of a real one. */
    private static final int PART = 20;

    static AskedQuestions from(Served server) throws IOException {
        Random random = new Random(1);
        List<String> questions = new ArrayList<>();
        for (int offset = 0; offset < 1000; offset += 100) {
            for (JsonNode result : server.json("/api/v1/search?kind=problem&limit=100&offset=" + offset)
                    .get("results")) {
                questions.add(WORD.matcher("why " + result.get("snippet").asText())
                        .results()
                        .limit(6 + random.nextInt(35))
                        .map(MatchResult::group)
                        .collect(Collectors.joining(" ")));
            }
        }
        if (questions.size() < 2) {
            throw new IOException("The mail holds too few reports to make questions from.");
        }
        Collections.shuffle(questions, random);
        return new AskedQuestions(
                questions.subList(0, questions.size() / 2), questions.subList(questions.size() / 2, questions.size()));
    }

    Latency on(Served server) throws Exception {
        Latency unused = Latency.of(server, warming, Served::search);
        return Latency.of(server, measured, Served::search);
    }

    /** They belong to no thread, so they only add to the work of each question, and the next ingest drops them. */
    static void addRandomVectors(Path home) throws IOException {
        Random random = new Random(1);
        try (Vectors vectors = Vectors.open(Home.open(home))) {
            List<Vectors.Embedded> rows = new ArrayList<>();
            for (int i = vectors.all().size(); i < MANY_VECTORS; i++) {
                byte[] vector = new byte[Embedder.DIMENSIONS];
                for (int part = 0; part < vector.length; part++) {
                    vector[part] = (byte) Math.round(random.nextGaussian() * PART);
                }
                rows.add(new Vectors.Embedded("random-" + i, 0, "random-" + i, vector));
            }
            vectors.change(rows, List.of());
        }
    }
}
