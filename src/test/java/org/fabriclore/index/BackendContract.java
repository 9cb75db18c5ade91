package org.fabriclore.index;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.assertj.core.api.Assertions.within;
import static org.fabriclore.index.Draft.newYear;
import static org.fabriclore.index.Draft.thread;
import static org.fabriclore.index.Field.DISTRO;
import static org.fabriclore.index.Field.FRAMES;
import static org.fabriclore.index.Field.HCA;
import static org.fabriclore.index.Field.REPLIES;
import static org.fabriclore.index.Field.SPELLINGS;
import static org.fabriclore.index.Field.SUBJECT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fabriclore.index.Hits.Count;
import org.fabriclore.index.Hits.Hit;
import org.fabriclore.index.Search.Order;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every backend promises. Each has a subclass. */
public abstract class BackendContract {

    private static final Query ALL = new Query.All();

    @TempDir
    protected Path home;

    private Backend backend;
    private Indexer indexer;
    private Searcher searcher;

    protected abstract Backend backend() throws IOException;

    @BeforeEach
    void open() throws IOException {
        backend = backend();
        Path generation = Files.createDirectory(home.resolve("g-1"));
        backend.create(generation);
        indexer = backend.indexer(generation);
        indexer.commit();
        backend.published(generation);
        searcher = backend.searcher(generation);
    }

    @AfterEach
    void close() throws IOException {
        if (searcher != null) {
            searcher.close();
            indexer.close();
            backend.close();
        }
    }

    @Test
    void anEmptyIndexAnswers() throws IOException {
        assertThat(searcher.search(new Search(ALL, Map.of(), Order.RELEVANCE, 10, Map.of(HCA, 5))))
                .isEqualTo(new Hits(0, List.of(), Map.of(HCA, List.of())));
        assertThat(searcher.spelledLike("queue")).isEmpty();
        assertThat(searcher.audit()).isEmpty();
    }

    @Test
    void theLastChangeToAThreadCounts() throws IOException {
        index(thread("a").with(SUBJECT, "old"), thread("b"), thread("c"));
        indexer.put(thread("a").with(SUBJECT, "new").revision(Long.MIN_VALUE).build());
        indexer.put(thread("b").build());
        indexer.delete("b");
        indexer.delete("c");
        indexer.delete("never-there");
        index(thread("c").revision(Long.MAX_VALUE - 1));

        assertThat(searcher.audit()).containsOnly(entry("a", Long.MIN_VALUE), entry("c", Long.MAX_VALUE - 1));
        assertThat(ids(term("old"))).isEmpty();
        assertThat(ids(term("new"))).containsExactly("a");
    }

    @Test
    void termsAreNotAnalysedAgain() throws IOException {
        index(thread("a").with(SPELLINGS, "msi_x=0 Größe \"*\\").with(HCA, "InfiniHost III"));

        for (String spelling : List.of("msi_x=0", "Größe", "\"*\\")) {
            assertThat(ids(new Query.Term(SPELLINGS, spelling))).containsExactly("a");
        }
        assertThat(ids(new Query.Term(HCA, "InfiniHost III"))).containsExactly("a");
        assertThat(ids(new Query.Term(HCA, "InfiniHost"))).isEmpty();
        assertThat(ids(new Query.Term(SPELLINGS, "größe"))).isEmpty();
        assertThat(ids(new Query.Prefix(SPELLINGS, "*"))).isEmpty();
    }

    @Test
    void anOverlongTermIsCutAndHalfACharacterDoesNoHarm() throws IOException {
        index(thread("a").with(FRAMES, "x".repeat(255) + "y".repeat(45) + " \ud83d last"));

        assertThat(ids(new Query.Term(FRAMES, "x".repeat(255)))).containsExactly("a");
        assertThat(ids(new Query.Prefix(FRAMES, "y"))).isEmpty();
        assertThat(ids(new Query.Term(FRAMES, "last"))).containsExactly("a");
    }

    @Test
    void aPhraseKeepsItsOrderAndStaysInOneValue() throws IOException {
        index(
                thread("whole").with(REPLIES, "the retry count ran out"),
                thread("turned").with(REPLIES, "count retry"),
                thread("split").with(REPLIES, "please retry", "count them"));

        assertThat(ids(new Query.Phrase(REPLIES, List.of("retry", "count")))).containsExactly("whole");
    }

    /** A new kind of node fails here until it has an example, and then until both backends translate it. */
    @Test
    void everyKindOfQueryIsTranslated() throws IOException {
        index(thread("a").with(SUBJECT, "retry count").in(2010), thread("b").with(SUBJECT, "other"));
        List<Query> findingOnlyA = List.of(
                term("retry"),
                new Query.Phrase(SUBJECT, List.of("retry", "count")),
                new Query.Prefix(SUBJECT, "re"),
                new Query.Started(newYear(2010), null),
                new Query.Bool(List.of(ALL), List.of(), 0, List.of(term("other"))),
                new Query.Best(List.of(term("retry"), term("count"))),
                new Query.Ids(List.of("a", "absent")),
                term("retry").boost(2),
                term("retry").fixed(2));

        assertThat(ids(ALL)).containsExactly("a", "b");
        for (Query query : findingOnlyA) {
            assertThat(ids(query)).as("%s", query).containsExactly("a");
        }
        assertThat(Query.class.getPermittedSubclasses())
                .allMatch(kind -> kind.isInstance(ALL) || findingOnlyA.stream().anyMatch(kind::isInstance));
    }

    @Test
    void clausesCombine() throws IOException {
        index(
                thread("a").with(SUBJECT, "x"),
                thread("b").with(SUBJECT, "x y"),
                thread("c").with(SUBJECT, "y z"));
        List<Query> none = List.of();
        List<Query> xyz = List.of(term("x"), term("y"), term("z"));

        assertThat(ids(new Query.Bool(none, xyz, 2, none))).containsExactlyInAnyOrder("b", "c");
        assertThat(ids(new Query.Bool(none, xyz, 0, List.of(term("y"))))).containsExactly("a");
        assertThat(ids(term("x").lifted(List.of(term("y"))))).containsExactly("b", "a");
        assertThat(ids(new Query.Bool(none, List.of(term("x")), 2, none))).isEmpty();
        assertThat(ids(new Query.Bool(none, none, 0, List.of(term("x"))))).isEmpty();
        assertThat(ids(Query.anyOf(none))).isEmpty();
        assertThat(ids(new Query.Best(none))).isEmpty();
        assertThat(ids(new Query.Ids(List.of()))).isEmpty();
    }

    @Test
    void scoresAreBm25OverTheWholeIndex() throws IOException {
        index(
                thread("a").with(SUBJECT, "rare word").with(HCA, "one"),
                thread("b").with(SUBJECT, "other word").with(HCA, "two"),
                thread("c").with(SUBJECT, "other word").with(HCA, "two"));
        float bm25 = (float) (Math.log(1 + 2.5 / 1.5) / 2.2);

        assertThat(score(term("rare"))).isCloseTo(bm25, within(1e-5f));
        assertThat(score(new Query.Term(HCA, "one"))).isCloseTo(bm25, within(1e-5f));
        assertThat(score(term("rare").boost(2).lifted(List.of(term("word").fixed(3)))))
                .isCloseTo(2 * bm25 + 3, within(1e-5f));
        assertThat(score(new Query.Prefix(SUBJECT, "ra"))).isEqualTo(1);
        assertThat(score(new Query.Best(List.of(term("rare"), term("rare").boost(3), term("word")))))
                .isCloseTo(3 * bm25, within(1e-5f));
        assertThat(score(new Query.Ids(List.of("a")))).isZero();
        assertThat(score(ALL)).isZero();
    }

    @Test
    void tiesAndUndatedThreadsHaveAFixedPlace() throws IOException {
        index(
                thread("none"),
                thread("b").in(2010),
                thread("a").in(2010),
                thread("new").in(2020),
                thread("old").in(1969));

        assertThat(ids(ALL, Order.RELEVANCE)).containsExactly("new", "a", "b", "old", "none");
        assertThat(ids(ALL, Order.NEWEST)).containsExactly("new", "a", "b", "old", "none");
        assertThat(ids(ALL, Order.OLDEST)).containsExactly("old", "a", "b", "new", "none");
    }

    @Test
    void aSpanOfTimeHoldsItsStartAndNotItsEnd() throws IOException {
        index(thread("none"), thread("a").in(2010), thread("b").in(2011).topic(-7));

        assertThat(ids(new Query.Started(newYear(2010), newYear(2011)))).containsExactly("a");
        assertThat(ids(new Query.Started(null, null))).containsExactly("b", "a");
        assertThat(searcher.search(Search.top(new Query.Started(newYear(2011), null), 5))
                        .hits())
                .containsExactly(new Hit("b", 0, -7));
    }

    @Test
    void aFacetIsCountedUnderEveryFilterButItsOwn() throws IOException {
        index(
                thread("a").with(HCA, "CX3", "CX4").with(DISTRO, "RHEL"),
                thread("b").with(HCA, "CX4").with(DISTRO, "SLES"),
                thread("c").with(HCA, "CX5").with(DISTRO, "RHEL"),
                thread("d").with(HCA, "CX5").with(DISTRO, "Debian"));
        Map<Field, List<String>> filters = Map.of(HCA, List.of("CX3", "CX4"), DISTRO, List.of("RHEL"));

        Hits hits = searcher.search(new Search(ALL, filters, Order.NEWEST, 10, Map.of(HCA, 10, DISTRO, 10)));

        assertThat(hits.hits()).extracting(Hit::threadId).containsExactly("a");
        assertThat(hits.counts())
                .containsOnly(
                        entry(HCA, List.of(new Count("CX3", 1), new Count("CX4", 1), new Count("CX5", 1))),
                        entry(DISTRO, List.of(new Count("RHEL", 1), new Count("SLES", 1))));
        assertThat(searcher.search(new Search(ALL, filters, Order.NEWEST, 0, Map.of()))
                        .total())
                .isEqualTo(1);
    }

    @Test
    void chosenValuesAreCountedHoweverRare() throws IOException {
        index(
                thread("a").with(HCA, "common"),
                thread("b").with(HCA, "common", "other"),
                thread("c").with(HCA, "rare.*"));

        Hits hits = searcher.search(new Search(
                ALL, Map.of(HCA, List.of("absent", "rare.*"), DISTRO, List.of()), Order.NEWEST, 0, Map.of(HCA, 1)));

        assertThat(hits.total()).isEqualTo(1);
        assertThat(hits.counts().get(HCA))
                .containsExactly(new Count("common", 2), new Count("rare.*", 1), new Count("absent", 0));
    }

    /** Two threads share a value that comes after thousands of others in whichever shards they are. */
    @Test
    void countsAreExactInALongTail() throws IOException {
        for (int i = 0; i < 12; i++) {
            String prefix = "a" + i + "-";
            String shared = "z" + i / 2;
            String[] values = IntStream.range(0, 1200)
                    .mapToObj(n -> n == 0 ? shared : prefix + n)
                    .toArray(String[]::new);
            indexer.put(thread("t" + i).with(HCA, values).build());
        }
        indexer.commit();

        assertThat(searcher.search(new Search(ALL, Map.of(), Order.NEWEST, 0, Map.of(HCA, 7)))
                        .counts()
                        .get(HCA))
                .map(count -> count.value() + "=" + count.threads())
                .containsExactly("z0=2", "z1=2", "z2=2", "z3=2", "z4=2", "z5=2", "a0-1=1");
    }

    @Test
    void totalsHitsAndAuditsPassTenThousand() throws IOException {
        index(IntStream.range(0, 10_050).mapToObj(i -> thread("t" + i)).toArray(Draft[]::new));

        Hits hits = searcher.search(Search.top(ALL, 10_010));

        assertThat(hits.total()).isEqualTo(10_050);
        assertThat(hits.hits()).hasSize(10_010);
        assertThat(searcher.audit()).hasSize(10_050);
    }

    @Test
    void spellingsAreWithinTwoEditsAndShareTheFirstLetter() throws IOException {
        index(
                thread("a").with(SPELLINGS, "queue quueu queen"),
                thread("b").with(SPELLINGS, "queue que cueue quota"),
                thread("c").with(SPELLINGS, "queue qeuue"));

        assertThat(searcher.spelledLike("qeuue"))
                .containsExactlyInAnyOrder(
                        new Count("qeuue", 1), new Count("queue", 3), new Count("que", 1), new Count("quueu", 1));
    }

    @Test
    void theOldGenerationAnswersWhileANewOneFills() throws IOException {
        index(thread("old"));
        Path next = Files.createDirectory(home.resolve("g-2"));
        assertThatThrownBy(() -> backend.indexer(next)).isInstanceOf(Backend.Lost.class);

        backend.create(next);
        try (Indexer filling = backend.indexer(next)) {
            filling.put(thread("new").build());
            filling.commit();
        }
        assertThat(ids(ALL)).containsExactly("old");

        backend.published(next);
        try (Searcher rebuilt = backend.searcher(next)) {
            assertThat(rebuilt.audit()).containsOnlyKeys("new");
        }
    }

    private void index(Draft... threads) throws IOException {
        for (Draft thread : threads) {
            indexer.put(thread.build());
        }
        indexer.commit();
    }

    private static Query term(String word) {
        return new Query.Term(SUBJECT, word);
    }

    private float score(Query query) throws IOException {
        return searcher.search(Search.top(query, 1)).hits().get(0).score();
    }

    private List<String> ids(Query query) throws IOException {
        return ids(query, Order.RELEVANCE);
    }

    private List<String> ids(Query query, Order order) throws IOException {
        return searcher.search(new Search(query, Map.of(), order, 10, Map.of())).hits().stream()
                .map(Hit::threadId)
                .toList();
    }
}
