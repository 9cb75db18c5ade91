package org.fabriclore.index.lucene;

import static org.apache.lucene.search.DocIdSetIterator.NO_MORE_DOCS;

import java.io.IOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.IndexReader;
import org.apache.lucene.index.MultiDocValues;
import org.apache.lucene.index.NumericDocValues;
import org.apache.lucene.index.SortedSetDocValues;
import org.apache.lucene.util.ArrayUtil;
import org.fabriclore.index.Field;

/**
 * The ids, dates and facet values of one snapshot in plain arrays, by document number. Every search sorts and counts
 * all its matches, and arrays make that several times as fast as doc values. They take about 100 bytes a thread.
 */
final class Columns {

    static final long UNDATED = Long.MIN_VALUE;

    final String[] ids;
    final long[] started;
    final int[] topics;
    /** The facet values of document {@code d} are {@code values[firstValue[d]]} up to {@code firstValue[d + 1]}. */
    final int[] firstValue;

    final int[] values;
    /** By facet value; those of one facet are adjacent and in the order of their text. */
    final String[] labels;

    final Field[] facetOf;
    private final Map<String, Integer> numbers = new HashMap<>();

    Columns(IndexReader reader) throws IOException {
        int size = reader.maxDoc();
        ids = new String[size];
        BinaryDocValues storedIds = MultiDocValues.getBinaryValues(reader, LuceneBackend.ID);
        while (storedIds != null && storedIds.nextDoc() != NO_MORE_DOCS) {
            ids[storedIds.docID()] = storedIds.binaryValue().utf8ToString();
        }
        started = new long[size];
        Arrays.fill(started, UNDATED);
        eachNumber(reader, LuceneBackend.STARTED, (doc, value) -> started[doc] = value);
        topics = new int[size];
        eachNumber(reader, LuceneBackend.TOPIC, (doc, value) -> topics[doc] = value.intValue());

        SortedSetDocValues facets = MultiDocValues.getSortedSetValues(reader, LuceneBackend.FACETS);
        labels = new String[facets == null ? 0 : Math.toIntExact(facets.getValueCount())];
        facetOf = new Field[labels.length];
        firstValue = new int[size + 1];
        values = facets == null ? new int[0] : readFacets(facets);
    }

    /** The number of a facet value, or -1. */
    int numberOf(Field facet, String value) {
        return numbers.getOrDefault(facet.key() + ":" + value, -1);
    }

    static void eachNumber(IndexReader reader, String field, BiConsumer<Integer, Long> byDocument) throws IOException {
        NumericDocValues numbers = MultiDocValues.getNumericValues(reader, field);
        while (numbers != null && numbers.nextDoc() != NO_MORE_DOCS) {
            byDocument.accept(numbers.docID(), numbers.longValue());
        }
    }

    private int[] readFacets(SortedSetDocValues facets) throws IOException {
        for (int value = 0; value < labels.length; value++) {
            String text = facets.lookupOrd(value).utf8ToString();
            int colon = text.indexOf(':');
            facetOf[value] = Field.valueOf(text.substring(0, colon).toUpperCase(Locale.ROOT));
            labels[value] = text.substring(colon + 1);
            numbers.put(text, value);
        }
        int[] all = new int[0];
        int count = 0;
        for (int doc = 0; doc < ids.length; doc++) {
            for (int i = facets.advanceExact(doc) ? facets.docValueCount() : 0; i > 0; i--) {
                all = ArrayUtil.grow(all, count + 1);
                all[count++] = (int) facets.nextOrd();
            }
            firstValue[doc + 1] = count;
        }
        return all;
    }
}
