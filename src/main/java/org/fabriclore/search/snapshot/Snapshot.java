package org.fabriclore.search.snapshot;

import java.io.IOException;
import java.util.Optional;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.corpus.Marks;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Searcher;
import org.fabriclore.ingest.Generation;

/** The catalogue and search index of one generation. It is valid only while it is borrowed. */
public record Snapshot(
        Generation generation,
        Catalog catalog,
        Searcher searcher,
        Vocabulary vocabulary,
        Marks marks,
        Studies studies,
        Meanings meanings) {

    /** With no vectors. */
    public Snapshot(
            Generation generation,
            Catalog catalog,
            Searcher searcher,
            Vocabulary vocabulary,
            Marks marks,
            Studies studies) {
        this(generation, catalog, searcher, vocabulary, marks, studies, Meanings.NONE);
    }

    /** Reads the thread as indexing did, under the marks of this moment. Empty where it is unknown or hidden. */
    public Optional<ThreadStudy> study(String threadId) throws IOException {
        Optional<ThreadStudy> study = studies.of(catalog.threads().load(threadId), markState());
        return study.isEmpty() ? study : Optional.of(catalog.patchLinks().connected(study.get()));
    }

    public MarkState markState() throws IOException {
        return MarkState.of(marks.read());
    }
}
