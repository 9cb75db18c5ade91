package org.fabriclore.index.lucene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.MultiBits;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.QueryTimeoutImpl;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.Terms;
import org.apache.lucene.search.CollectorManager;
import org.apache.lucene.search.FuzzyTermsEnum;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.SearcherFactory;
import org.apache.lucene.search.SearcherManager;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.Bits;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOFunction;
import org.apache.lucene.util.IOUtils;
import org.fabriclore.corpus.HomeException;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Search;
import org.fabriclore.index.Searcher;
import org.fabriclore.index.Unavailable;

/** Each call borrows the latest commit, so a running server shows new mail at once. */
final class LuceneSearcher implements Searcher {

    private static final class Snapshot extends IndexSearcher {

        private final Columns columns;

        Snapshot(IndexReader reader) throws IOException {
            super(reader);
            columns = new Columns(reader);
        }
    }

    private final Directory directory;
    private final SearcherManager snapshots;
    private volatile long refreshedAt;

    LuceneSearcher(Path folder) throws IOException {
        directory = FSDirectory.open(folder);
        try {
            snapshots = new SearcherManager(directory, new SearcherFactory() {
                @Override
                public IndexSearcher newSearcher(IndexReader reader, IndexReader previous) throws IOException {
                    return new Snapshot(reader);
                }
            });
        } catch (IOException | RuntimeException e) {
            directory.close();
            throw new HomeException(
                    "The search index is damaged (" + e.getMessage() + "). `fabriclore reindex` mends it.", e);
        }
    }

    @Override
    public Hits search(Search search) throws IOException {
        return withSnapshot(snapshot -> {
            IndexSearcher searcher = new IndexSearcher(snapshot.getIndexReader());
            searcher.setQueryCache(null);
            searcher.setTimeout(new QueryTimeoutImpl(Search.TIME_LIMIT.toMillis()));
            HitCollector collector = new HitCollector(snapshot.columns, search);
            Hits hits = searcher.search(LuceneQueries.of(search.query()), new CollectorManager<HitCollector, Hits>() {
                @Override
                public HitCollector newCollector() {
                    return collector;
                }

                @Override
                public Hits reduce(Collection<HitCollector> one) {
                    return collector.hits();
                }
            });
            if (searcher.timedOut()) {
                throw Unavailable.tooSlow();
            }
            return hits;
        });
    }

    @Override
    public List<Hits.Count> spelledLike(String word) throws IOException {
        return withSnapshot(snapshot -> {
            List<Hits.Count> found = new ArrayList<>();
            Terms terms = MultiTerms.getTerms(snapshot.getIndexReader(), Field.SPELLINGS.key());
            if (terms != null) {
                FuzzyTermsEnum near = new FuzzyTermsEnum(terms, new Term(Field.SPELLINGS.key(), word), 2, 1, true);
                for (BytesRef term = near.next(); term != null; term = near.next()) {
                    found.add(new Hits.Count(term.utf8ToString(), near.docFreq()));
                }
            }
            return found;
        });
    }

    @Override
    public Map<String, Long> audit() throws IOException {
        return withSnapshot(snapshot -> {
            IndexReader reader = snapshot.getIndexReader();
            for (LeafReaderContext leaf : reader.leaves()) {
                leaf.reader().checkIntegrity();
            }
            Bits live = MultiBits.getLiveDocs(reader);
            Map<String, Long> revisions = new HashMap<>();
            Columns.eachNumber(reader, LuceneBackend.REVISION, (doc, revision) -> {
                if (live == null || live.get(doc)) {
                    revisions.put(snapshot.columns.ids[doc], revision);
                }
            });
            return revisions;
        });
    }

    private <T> T withSnapshot(IOFunction<Snapshot, T> work) throws IOException {
        // Listing the folder is cheap and takes no lock. Waiting for the refresh lets a writer read what it wrote.
        long latest = SegmentInfos.getLastCommitGeneration(directory);
        if (latest != refreshedAt) {
            snapshots.maybeRefreshBlocking();
            refreshedAt = latest;
        }
        IndexSearcher snapshot = snapshots.acquire();
        try {
            return work.apply((Snapshot) snapshot);
        } finally {
            snapshots.release(snapshot);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(snapshots, directory);
    }
}
