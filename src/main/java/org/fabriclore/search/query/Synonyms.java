package org.fabriclore.search.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.fabriclore.index.Analyzer;

/** The field's other spellings of a word or name, as analysed terms. */
final class Synonyms {
    private static final Map<List<String>, List<List<String>>> OTHERS = read();

    private Synonyms() {}

    static List<List<String>> of(List<String> terms) {
        return OTHERS.getOrDefault(terms, List.of());
    }

    private static Map<List<String>, List<List<String>>> read() {
        Map<List<String>, List<List<String>>> others = new HashMap<>();
        try (InputStream in = Objects.requireNonNull(Synonyms.class.getResourceAsStream("synonyms.txt"))) {
            new String(in.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> {
                        List<List<String>> group = Stream.of(line.split(",", -1))
                                .map(Analyzer::terms)
                                .toList();
                        group.forEach(one -> others.put(
                                one,
                                group.stream()
                                        .filter(other -> !other.equals(one))
                                        .toList()));
                    });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Map.copyOf(others);
    }
}
