package org.fabriclore.index.opensearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import org.fabriclore.index.Draft;
import org.fabriclore.index.Field;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.index.Searcher;
import org.fabriclore.index.Unavailable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Replies that a healthy cluster does not give. */
class ClusterFaultsTest {

    private static final String STORED = "{'index':{'status':201}}";
    private static final String BUSY = "{'index':{'status':429,'error':{'type':'rejected','reason':'queue full'}}}";
    private static final String REFRESHED = "{'_shards':{'total':2,'successful':1,'failed':0}}";

    private FakeNode node;
    private Cluster cluster;
    private Indexer indexer;
    private Searcher searcher;

    @BeforeEach
    void start() throws IOException {
        node = new FakeNode();
        cluster = FakeNode.connect(node.url(), Map.of());
        indexer = new OpenSearchIndexer(cluster, FakeNode.INDEX, Duration.ZERO);
        searcher = new OpenSearchSearcher(cluster, FakeNode.INDEX);
        indexer.put(Draft.thread("first").build());
        indexer.put(Draft.thread("second").build());
    }

    @AfterEach
    void stop() throws IOException {
        cluster.close();
        node.close();
    }

    @Test
    void onlyWhatTheClusterWasTooBusyForIsSentAgain() throws IOException {
        node.reply(429, "Too Many Requests")
                .reply(200, items(STORED, BUSY))
                .reply(200, items(STORED))
                .reply(200, REFRESHED);

        indexer.commit();

        assertThat(node.requests).hasSize(4);
        assertThat(node.requests.get(1).body()).contains("first", "second");
        assertThat(node.requests.get(2).body()).contains("second").doesNotContain("first");
    }

    @Test
    void aClusterThatStaysBusyFailsTheCommit() {
        node.reply(200, items(BUSY, BUSY));

        assertThatThrownBy(indexer::commit).isInstanceOf(Unavailable.class).hasMessageContaining("queue full");
        assertThat(node.requests).hasSize(OpenSearchIndexer.ATTEMPTS);
    }

    @Test
    void oneRefusedItemFailsThisCommitAndEveryLaterOne() {
        node.reply(200, items(STORED, "{'index':{'status':400,'error':{'type':'mapper','reason':'bad field'}}}"))
                .reply(200, REFRESHED);

        assertThatThrownBy(indexer::commit).hasMessageContaining("refused thread second (mapper: bad field)");
        assertThatThrownBy(indexer::commit).hasMessageContaining("refused thread second");
    }

    @Test
    void anItemWithNoResultFailsTheCommit() {
        node.reply(200, items(STORED));

        assertThatThrownBy(indexer::commit).hasMessageContaining("1 of 2 changes");
    }

    @Test
    void aShardThatIsNotRefreshedFailsTheCommit() {
        node.reply(200, items(STORED, STORED))
                .reply(200, "{'_shards':{'failed':1,'failures':[{'reason':{'type':'io','reason':'disk'}}]}}");

        assertThatThrownBy(indexer::commit).isInstanceOf(Unavailable.class).hasMessageContaining("io: disk");
    }

    @Test
    void aFullBatchLeavesBeforeTheCommit() throws IOException {
        node.reply(200, items(STORED, STORED, STORED));

        indexer.put(Draft.thread("long")
                .with(Field.REPLIES, "word ".repeat(1 << 20))
                .build());

        assertThat(node.requests).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            200 | {'_shards':{'total':2,'successful':1,'failed':0}}                   | only 1 of 2 shards
            200 | {'_shards':{'total':2,'successful':1,'failed':1,'failures':[{'reason':{'type':'gone'}}]}} | gone
            200 | {'timed_out':true,'_shards':{'total':2,'successful':2}}             | more than 5 seconds
            200 | {}                                                                  | 0 of 0 shards
            200 | <html>Welcome</html>                                                | did not answer in JSON
            429 | {'error':{'root_cause':[{'type':'rejected','reason':'queue full'}]}} | 429 (rejected: queue full)
            503 | {'error':{'root_cause':[],'type':'search','reason':'all failed'}}   | 503 (search: all failed)
            502 | Bad Gateway                                                         | status 502
            403 | {'error':{'type':'security','reason':'no permissions'}}             | no permissions
            404 | {'error':{'type':'index_not_found_exception'}}                      | fabriclore reindex
            """)
    void anAnswerThatIsNotWholeIsRefusedWithItsCause(int status, String body, String cause) {
        node.reply(status, body);

        assertThatThrownBy(() -> searcher.search(Search.top(new Query.All(), 10)))
                .isInstanceOf(Unavailable.class)
                .hasMessageContaining(cause);
        assertThatThrownBy(() -> searcher.spelledLike("queue")).isInstanceOf(Unavailable.class);
        assertThatThrownBy(searcher::audit).isInstanceOf(Unavailable.class);
    }

    private static String items(String... items) {
        return "{'items':[" + String.join(",", items) + "]}";
    }
}
