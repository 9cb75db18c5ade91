package org.fabriclore.index.opensearch;

import java.io.IOException;
import org.fabriclore.index.Backend;
import org.fabriclore.index.BackendContract;
import org.junit.jupiter.api.AfterEach;

class OpenSearchContractTest extends BackendContract {

    @Override
    protected Backend backend() throws IOException {
        return new OpenSearchBackend(RealCluster.settings());
    }

    @AfterEach
    void dropIndexes() throws IOException {
        RealCluster.dropIndexesOf(home.resolve("g-1"));
    }
}
