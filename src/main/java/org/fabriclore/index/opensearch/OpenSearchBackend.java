package org.fabriclore.index.opensearch;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.Searcher;

/** Keeps each generation's index in a cluster, and only that index's name in the generation's folder. */
public final class OpenSearchBackend implements Backend {

    private static final Duration FIRST_PAUSE = Duration.ofMillis(100);

    private final ClusterSettings settings;
    private final Cluster cluster;

    /** Does not connect yet. */
    public OpenSearchBackend(ClusterSettings settings) throws IOException {
        this.settings = settings;
        cluster = new Cluster(settings);
    }

    @Override
    public String name() {
        return "OpenSearch";
    }

    @Override
    public void probe() throws IOException {
        cluster.accepted(cluster.get("/"));
    }

    @Override
    public void create(Path generation) throws IOException {
        IndexName name = IndexName.own(generation);
        dropAbandoned(name, generation);
        Map<String, Object> index = Schema.index(name, settings, generation.toString());
        JsonNode created = cluster.accepted(cluster.change("PUT", "/" + name.index(), index));
        if (!created.path("shards_acknowledged").asBoolean()) {
            throw cluster.failure("could not start the shards of " + name.index());
        }
        name.recordIn(generation);
    }

    @Override
    public Indexer indexer(Path generation) throws IOException {
        IndexName name = IndexName.own(generation);
        if (!IndexName.recorded(generation).equals(Optional.of(name))
                || !indexesOfHome(name).path(name.index()).path("aliases").has(name.writeAlias())) {
            throw new Lost();
        }
        return new OpenSearchIndexer(cluster, name, FIRST_PAUSE);
    }

    @Override
    public Searcher searcher(Path generation) throws IOException {
        return new OpenSearchSearcher(
                cluster,
                IndexName.recorded(generation)
                        .orElseThrow(() -> new HomeException(
                                generation + " names no OpenSearch index. `fabriclore reindex` mends it.")));
    }

    /** Moves the alias and drops the home's other indexes, in one step. */
    @Override
    public void published(Path generation) throws IOException {
        IndexName name = IndexName.own(generation);
        List<Map<String, Object>> actions = new ArrayList<>();
        actions.add(Map.of("add", Map.of("index", name.index(), "alias", name.alias())));
        for (Map.Entry<String, JsonNode> index : indexesOfHome(name).properties()) {
            if (!index.getKey().equals(name.index())) {
                actions.add(Map.of("remove_index", Map.of("index", index.getKey())));
            }
        }
        cluster.accepted(cluster.change("POST", "/_aliases", Map.of("actions", actions)));
    }

    /** Rebuilds that failed would otherwise fill the cluster's disks until one succeeds. */
    private void dropAbandoned(IndexName name, Path generation) throws IOException {
        for (Map.Entry<String, JsonNode> index : indexesOfHome(name).properties()) {
            boolean folderGone = IndexName.parse(index.getKey())
                    .filter(other -> Files.notExists(generation.resolveSibling(other.generation())))
                    .isPresent();
            if (folderGone && !index.getValue().path("aliases").has(name.alias())) {
                cluster.accepted(cluster.change("DELETE", "/" + index.getKey(), null));
            }
        }
    }

    /** Each with its aliases. */
    private JsonNode indexesOfHome(IndexName name) throws IOException {
        return cluster.accepted(cluster.get("/" + name.alias() + "-*/_alias"));
    }

    @Override
    public void close() throws IOException {
        cluster.close();
    }
}
