package org.fabriclore.index.lucene;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field.Store;
import org.apache.lucene.document.FieldType;
import org.apache.lucene.document.NumericDocValuesField;
import org.apache.lucene.document.SortedSetDocValuesField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexOptions;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.Term;
import org.apache.lucene.index.TieredMergePolicy;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;
import org.fabriclore.index.Field;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.ThreadDocument;

final class LuceneIndexer implements Indexer {

    private static final FieldType TEXT = type(IndexOptions.DOCS_AND_FREQS_AND_POSITIONS, false);
    private static final FieldType TERMS = type(IndexOptions.DOCS, true);

    private final Directory directory;
    private final IndexWriter writer;

    LuceneIndexer(Path folder) throws IOException {
        directory = FSDirectory.open(folder);
        IndexWriterConfig config = new IndexWriterConfig()
                // A larger buffer misses the caches more, and leaves one long flush for the end.
                .setRAMBufferSizeMB(64)
                .setCommitOnClose(false)
                .setUseCompoundFile(false)
                // Merges in the background would be thrown away when the command ends.
                .setMergeScheduler(new SerialMergeScheduler())
                // Deleted documents count in BM25 until they are merged away.
                .setMergePolicy(new TieredMergePolicy().setDeletesPctAllowed(10));
        writer = new IndexWriter(directory, config);
    }

    @Override
    public void put(ThreadDocument thread) throws IOException {
        Document document = new Document();
        document.add(new StringField(LuceneBackend.ID, thread.id(), Store.NO));
        document.add(new BinaryDocValuesField(LuceneBackend.ID, new BytesRef(thread.id())));
        document.add(new NumericDocValuesField(LuceneBackend.REVISION, thread.revision()));
        document.add(new NumericDocValuesField(LuceneBackend.TOPIC, thread.topic()));
        Instant started = thread.started();
        if (started != null) {
            document.add(new NumericDocValuesField(LuceneBackend.STARTED, started.getEpochSecond()));
        }
        thread.fields().forEach((field, values) -> add(field, values, document));
        for (Field field : Field.values()) {
            // Lucene writes a field's postings faster where every document has a length for it, if only 0.
            if (field.type() == Field.Type.TEXT && !thread.fields().containsKey(field)) {
                add(field, List.of(), document);
            }
        }
        writer.updateDocument(new Term(LuceneBackend.ID, thread.id()), document);
    }

    private static void add(Field field, List<String> values, Document document) {
        if (field.type() == Field.Type.TEXT || field.type() == Field.Type.TERMS) {
            FieldType type = field.type() == Field.Type.TEXT ? TEXT : TERMS;
            document.add(new org.apache.lucene.document.Field(field.key(), new TermStream(values), type));
            return;
        }
        for (String value : values) {
            document.add(new StringField(field.key(), value, Store.NO));
            if (field.type() == Field.Type.FACET) {
                document.add(
                        new SortedSetDocValuesField(LuceneBackend.FACETS, new BytesRef(field.key() + ":" + value)));
            }
        }
    }

    @Override
    public void delete(String threadId) throws IOException {
        writer.deleteDocuments(new Term(LuceneBackend.ID, threadId));
    }

    @Override
    public void commit() throws IOException {
        // Each indexing thread has filled a buffer, and a commit would write them out one after the other.
        IntStream.range(0, Runtime.getRuntime().availableProcessors())
                .parallel()
                .forEach(core -> flushOneBuffer());
        writer.flush();
        writer.commit();
    }

    private void flushOneBuffer() {
        try {
            writer.flushNextBuffer();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(writer, directory);
    }

    private static FieldType type(IndexOptions options, boolean omitNorms) {
        FieldType type = new FieldType();
        type.setIndexOptions(options);
        type.setOmitNorms(omitNorms);
        type.freeze();
        return type;
    }
}
