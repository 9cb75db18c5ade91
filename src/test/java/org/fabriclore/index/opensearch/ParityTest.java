package org.fabriclore.index.opensearch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Draft;
import org.fabriclore.index.Field;
import org.fabriclore.index.Hits;
import org.fabriclore.index.Indexer;
import org.fabriclore.index.Query;
import org.fabriclore.index.Search;
import org.fabriclore.index.Searcher;
import org.fabriclore.index.ThreadDocument;
import org.fabriclore.index.lucene.LuceneBackend;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random searches, with embedded Lucene as the model. */
class ParityTest {

    private static final int THREADS = 200;
    private static final List<Field> FACETS = List.of(Field.HCA, Field.DISTRO, Field.ERROR);
    private static final List<Field> SEARCHED =
            List.of(Field.SUBJECT, Field.REPLIES, Field.SPELLINGS, Field.MENTIONS, Field.HCA);

    private final Random random = new Random(12);

    @TempDir
    Path home;

    @AfterEach
    void dropIndexes() throws IOException {
        RealCluster.dropIndexesOf(home.resolve("g-1"));
    }

    @Test
    void matchesCountsAndScoresAreEqual() throws IOException {
        List<ThreadDocument> threads =
                IntStream.range(0, THREADS).mapToObj(this::thread).toList();
        int answered = 0;
        try (Backend cluster = new OpenSearchBackend(RealCluster.settings());
                Searcher actual = filled(cluster, threads);
                Searcher model = filled(new LuceneBackend(), threads)) {
            for (int i = 0; i < 300; i++) {
                Search search = search();
                Hits expected = model.search(search);
                assertAlike(search, actual.search(search), expected);
                answered += expected.total() > 0 ? 1 : 0;
            }
        }
        assertThat(answered).isGreaterThan(100);
    }

    /** Sums of floats differ in their last digits, and so can the order of near ties. */
    private static void assertAlike(Search search, Hits actual, Hits expected) {
        if (search.order() != Search.Order.RELEVANCE) {
            assertThat(actual).as("%s", search).isEqualTo(expected);
        }
        assertThat(actual.total()).as("%s", search).isEqualTo(expected.total());
        assertThat(actual.counts()).as("%s", search).isEqualTo(expected.counts());
        Map<String, Float> scores =
                actual.hits().stream().collect(Collectors.toMap(Hits.Hit::threadId, Hits.Hit::score));
        for (Hits.Hit hit : expected.hits()) {
            assertThat(scores.get(hit.threadId())).as("%s", search).isCloseTo(hit.score(), within(1e-3f));
        }
    }

    private Searcher filled(Backend backend, List<ThreadDocument> threads) throws IOException {
        Path generation = Files.createDirectories(home.resolve("g-1"));
        backend.create(generation);
        try (Indexer indexer = backend.indexer(generation)) {
            for (ThreadDocument thread : threads) {
                indexer.put(thread);
            }
            indexer.commit();
        }
        return backend.searcher(generation);
    }

    private ThreadDocument thread(int number) {
        Draft draft = Draft.thread("t" + number).topic(random.nextInt());
        for (Field field : List.of(Field.SUBJECT, Field.REPLIES, Field.SPELLINGS)) {
            draft.with(field, upTo(3, this::sentence).toArray(String[]::new));
        }
        for (Field field : List.of(Field.MENTIONS, Field.HCA, Field.DISTRO, Field.ERROR)) {
            draft.with(field, upTo(4, this::word).toArray(String[]::new));
        }
        return (random.nextInt(10) == 0 ? draft : draft.in(year())).build();
    }

    private Search search() {
        Map<Field, List<String>> filters = new HashMap<>();
        Map<Field, Integer> facets = new HashMap<>();
        for (Field facet : FACETS) {
            if (random.nextInt(4) == 0) {
                filters.put(facet, upTo(6, this::word));
            }
            if (random.nextBoolean()) {
                facets.put(facet, random.nextInt(8));
            }
        }
        Search.Order order = random.nextBoolean() ? Search.Order.RELEVANCE : oneOf(List.of(Search.Order.values()));
        return new Search(query(3), filters, order, THREADS, facets);
    }

    private Query query(int depth) {
        Supplier<Query> clause = () -> query(depth - 1);
        Field field = oneOf(SEARCHED);
        return switch (depth == 0 ? random.nextInt(7) : 4 + random.nextInt(11)) {
            case 0, 1, 2 -> new Query.Term(field, word());
            case 3 -> new Query.Prefix(field, word());
            case 4 -> new Query.Phrase(Field.REPLIES, List.of(word(), word()));
            case 5 -> new Query.Started(Draft.newYear(year()), random.nextBoolean() ? null : Draft.newYear(year()));
            case 6 -> new Query.All();
            case 7 -> clause.get().boost(random.nextInt(8) / 2f);
            case 8 -> clause.get().fixed(random.nextInt(8) / 2f);
            // OpenSearch has optimisers that merge many terms of one field.
            case 9 -> Query.anyOf(upTo(80, () -> new Query.Term(field, word())));
            case 10 -> new Query.Best(upTo(4, clause));
            case 11 -> new Query.Ids(upTo(80, () -> "t" + random.nextInt(THREADS)));
            default -> new Query.Bool(upTo(2, clause), upTo(4, clause), random.nextInt(5) / 2, upTo(1, () -> query(0)));
        };
    }

    private String sentence() {
        return Stream.generate(this::word).limit(1 + random.nextInt(60)).collect(Collectors.joining(" "));
    }

    /** A few are common and most are rare. */
    private String word() {
        return "w" + random.nextInt(1 + random.nextInt(60));
    }

    private int year() {
        return 2005 + random.nextInt(20);
    }

    private <T> T oneOf(List<T> values) {
        return values.get(random.nextInt(values.size()));
    }

    private <T> List<T> upTo(int most, Supplier<T> one) {
        return Stream.generate(one).limit(random.nextInt(most + 1)).distinct().toList();
    }
}
