package org.fabriclore.index.opensearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fabriclore.corpus.Disk;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Draft;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.Unavailable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How indexes come and go in a real cluster. */
class IndexLifeTest {

    @TempDir
    Path homes;

    private Backend backend;
    private Path first;

    @BeforeEach
    void publishOne() throws IOException {
        backend = new OpenSearchBackend(RealCluster.settings());
        first = filled("site/g-1");
        backend.published(first);
    }

    @AfterEach
    void dropIndexes() throws IOException {
        RealCluster.dropIndexesOf(homes.resolve("site/g-1"));
        RealCluster.dropIndexesOf(homes.resolve("copy/g-1"));
        if (backend != null) {
            backend.close();
        }
    }

    @Test
    void publishingMovesTheAliasAndDropsTheOldIndex() throws IOException {
        Path second = filled("site/g-2");
        IndexName name = IndexName.own(second);
        assertThat(RealCluster.indexesOf(first)
                        .path(name.index())
                        .path("aliases")
                        .has(name.alias()))
                .isFalse();

        backend.published(second);

        JsonNode indexes = RealCluster.indexesOf(first);
        assertThat(indexes.fieldNames()).toIterable().containsExactly(name.index());
        assertThat(indexes.path(name.index()).path("aliases").has(name.alias())).isTrue();
    }

    @Test
    void theNextRebuildDropsAnUnfinishedOne() throws IOException {
        Disk.deleteTree(filled("site/g-2"));

        Path third = filled("site/g-3");

        assertThat(RealCluster.indexesOf(first).fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder(
                        IndexName.own(first).index(), IndexName.own(third).index());
    }

    @Test
    void aCopiedHomeReadsTheOriginalsIndexAndNeverChangesIt() throws IOException {
        Path copy = Files.createDirectories(homes.resolve("copy/g-1"));
        Files.copy(first.resolve("opensearch"), copy.resolve("opensearch"));
        Files.copy(first.resolveSibling("opensearch-seed"), copy.resolveSibling("opensearch-seed"));

        assertThat(backend.searcher(copy).audit()).containsOnlyKeys("site/g-1");
        assertThatThrownBy(() -> backend.indexer(copy)).isInstanceOf(Backend.Lost.class);

        backend.published(filled("copy/g-2"));
        assertThat(backend.searcher(first).audit()).containsOnlyKeys("site/g-1");

        backend.published(filled("site/g-2"));
        assertThat(backend.searcher(copy).audit()).containsOnlyKeys("site/g-2");
    }

    @Test
    void aDeletedIndexIsNotMadeAgainByWritingToIt() throws IOException {
        Indexer indexer = backend.indexer(first);
        RealCluster.dropIndexesOf(first);
        indexer.put(Draft.thread("late").build());

        assertThatThrownBy(indexer::commit).isInstanceOf(Unavailable.class);
        assertThatThrownBy(() -> backend.indexer(first)).isInstanceOf(Backend.Lost.class);
        assertThatThrownBy(() -> backend.searcher(first).audit())
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining("fabriclore reindex");
    }

    /** Its one thread is named after it. */
    private Path filled(String folder) throws IOException {
        Path generation = Files.createDirectories(homes.resolve(folder));
        backend.create(generation);
        try (Indexer indexer = backend.indexer(generation)) {
            indexer.put(Draft.thread(folder).build());
            indexer.commit();
        }
        return generation;
    }
}
