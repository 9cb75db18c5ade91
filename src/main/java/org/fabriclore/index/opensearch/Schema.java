package org.fabriclore.index.opensearch;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fabriclore.index.Field;
import org.fabriclore.index.ThreadDocument;

/** The settings and mapping of an index, and the documents that fit them. The cluster only splits text at spaces. */
final class Schema {

    static final String ID = "id";
    static final String REVISION = "revision";
    static final String STARTED = "started";
    static final String TOPIC = "topic";

    private static final String COUNTED = "counted";
    private static final int LONGEST_TERM = 255;
    private static final int LONGEST_TOKEN = 1 << 15;
    private static final int MOST_HITS = 100_000;

    private Schema() {}

    /** The field that holds a facet's values for counting. */
    static String counted(Field facet) {
        return facet.key() + "." + COUNTED;
    }

    /** With {@code folder}, the cluster's administrator can tell whose index it is. */
    static Map<String, Object> index(IndexName name, ClusterSettings cluster, String folder) {
        Map<String, Object> fields = new HashMap<>();
        fields.put(ID, column("keyword"));
        List.of(REVISION, STARTED, TOPIC).forEach(number -> fields.put(number, column("long")));
        for (Field field : Field.values()) {
            fields.put(field.key(), mapping(field.type()));
        }
        Map<String, Object> mappings = Map.ofEntries(
                Map.entry("dynamic", "strict"),
                // What is shown of a thread comes from the catalogue.
                Map.entry("_source", Map.of("enabled", false)),
                Map.entry("_meta", Map.of("folder", folder)),
                Map.entry("properties", fields));
        return Map.of(
                "settings", settings(cluster), "mappings", mappings, "aliases", Map.of(name.writeAlias(), Map.of()));
    }

    static Map<String, Object> document(ThreadDocument thread) {
        Map<String, Object> document =
                new HashMap<>(Map.of(ID, thread.id(), REVISION, thread.revision(), TOPIC, thread.topic()));
        Instant started = thread.started();
        if (started != null) {
            document.put(STARTED, started.getEpochSecond());
        }
        thread.fields().forEach((field, values) -> document.put(field.key(), values));
        return document;
    }

    private static Map<String, Object> settings(ClusterSettings cluster) {
        Map<String, Object> spaces =
                Map.of("type", "char_group", "tokenize_on_chars", List.of(" "), "max_token_length", LONGEST_TOKEN);
        Map<String, Object> analysis = Map.of(
                "tokenizer", Map.of("spaces", spaces),
                "filter", Map.of("cut", Map.of("type", "truncate", "length", LONGEST_TERM)),
                "analyzer", Map.of("terms", Map.of("tokenizer", "spaces", "filter", List.of("cut"))));
        Integer replicas = cluster.replicas();
        return Map.ofEntries(
                Map.entry("number_of_shards", cluster.shards()),
                replicas == null ? Map.entry("auto_expand_replicas", "0-1") : Map.entry("number_of_replicas", replicas),
                // Changes show when they are committed.
                Map.entry("refresh_interval", "-1"),
                Map.entry("max_result_window", MOST_HITS),
                Map.entry("analysis", analysis));
    }

    /** Keywords are text fields of one term, because a keyword field does not score a rare value higher. */
    private static Map<String, Object> mapping(Field.Type type) {
        return switch (type) {
            case TEXT -> Map.of("type", "text", "analyzer", "terms");
            case TERMS -> presenceOnly("terms", Map.of());
            case KEYWORD -> presenceOnly("keyword", Map.of());
            case FACET -> presenceOnly("keyword", Map.of(COUNTED, column("keyword")));
        };
    }

    private static Map<String, Object> presenceOnly(String analyzer, Map<String, Object> subfields) {
        return Map.of(
                "type", "text", "analyzer", analyzer, "index_options", "docs", "norms", false, "fields", subfields);
    }

    private static Map<String, Object> column(String type) {
        return Map.of("type", type, "index", false);
    }
}
