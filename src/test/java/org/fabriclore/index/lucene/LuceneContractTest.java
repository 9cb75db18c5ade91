package org.fabriclore.index.lucene;

import org.fabriclore.index.Backend;
import org.fabriclore.index.BackendContract;

class LuceneContractTest extends BackendContract {

    @Override
    protected Backend backend() {
        return new LuceneBackend();
    }
}
