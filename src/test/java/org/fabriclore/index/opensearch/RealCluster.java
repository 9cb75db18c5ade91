package org.fabriclore.index.opensearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The cluster that FABRICLORE_TEST_OPENSEARCH names. Without one a test is skipped, or fails where one is required. */
final class RealCluster {

    private static final String ADDRESS = System.getenv().getOrDefault("FABRICLORE_TEST_OPENSEARCH", "");

    private RealCluster() {}

    static String address() {
        if (ADDRESS.isBlank()) {
            String advice = "Set FABRICLORE_TEST_OPENSEARCH to what `scripts/opensearch start` prints.";
            assertThat(System.getenv("FABRICLORE_REQUIRE_OPENSEARCH"))
                    .as(advice)
                    .isNullOrEmpty();
            abort(advice);
        }
        return ADDRESS;
    }

    /** With several shards, where counts and scores can go wrong. */
    static ClusterSettings settings() {
        Map<String, String> variables = Map.of(ClusterSettings.SHARDS, "3");
        return ClusterSettings.of(address(), name -> Optional.ofNullable(variables.get(name)));
    }

    /** The indexes of the home that has this generation, each with its aliases. */
    static JsonNode indexesOf(Path generation) throws IOException {
        try (Cluster cluster = new Cluster(settings())) {
            return cluster.accepted(cluster.get("/" + IndexName.own(generation).alias() + "-*/_alias"));
        }
    }

    static void dropIndexesOf(Path generation) throws IOException {
        if (!ADDRESS.isBlank() && Files.exists(generation)) {
            try (Cluster cluster = new Cluster(settings())) {
                for (Map.Entry<String, JsonNode> index : indexesOf(generation).properties()) {
                    cluster.accepted(cluster.change("DELETE", "/" + index.getKey(), null));
                }
            }
        }
    }
}
