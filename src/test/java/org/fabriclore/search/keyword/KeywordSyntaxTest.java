package org.fabriclore.search.keyword;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.search.Library;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Request;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeywordSyntaxTest {
    private static TestHome home;

    @BeforeAll
    static void archive(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        Letter module = Letter.ask(
                        "module",
                        "Driver will not load",
                        "modprobe mlx4_core msi_x=0 gives status -22 on 2.6.18-128.el5.")
                .on("2007-05-01");
        home.ingest(
                "all.mbox",
                List.of(
                        module,
                        module.reply(
                                "echo", "Hal Helper", "Ada wrote:\n> " + module.body() + "\n\nWhich firmware has it?"),
                        Letter.ask(
                                        "card",
                                        "New cards",
                                        "Our MT26418 cards hang with OpenMPI. See btl_openib_component.c, code=12.")
                                .on("2008-05-01"),
                        Letter.ask("queue", "Queue depth", "How deep may a shared receive queue be on InfiniBand?")
                                .by("Zoë Quist")
                                .on("2009-05-01"),
                        Letter.ask("shuffled", "Receive side", "The queue is shared, and [[1,2],3][a.c:1:f] says so.")
                                .on("2010-05-01")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            mlx4_core                  | module
            mlx4                       | module
            msi_x=0                    | module
            msi_x                      | module
            2.6.18-128.el5             | module
            2.6.18                     | module
            el5                        | module
            status -22                 | module
            loading drivers            | module
            firmware                   | echo
            fw                         | echo
            MT26418                    | card
            26418                      | card
            ConnectX                   | card
            Open MPI                   | card
            btl_openib_component.c     | card
            openib                     | card
            code=12                    | card
            btl_open*                  | card
            hca:ConnectX               | card
            IB depth                   | queue
            "shared receive queue"     | queue
            shared queue               | queue shuffled
            "shared queue              | queue shuffled
            shared -depth              | shuffled
            shared -"receive queue"    | shuffled
            modprobe OR cards          | module card
            infini*                    | queue
            subject:queue              | queue
            from:zoe                   | queue
            after:2009                 | queue shuffled
            before:2008-06 after:2008  | card
            list:fabric is:open queue  | queue shuffled
            [[1,2],3][a.c:1:f]         | shuffled
            """)
    void findsExactly(String query, String expected) {
        assertThat(home.found(query)).containsExactlyInAnyOrder(expected.split(" ", -1));
        assertThat(home.search(query).get("relaxed").asBoolean()).isFalse();
    }

    @Test
    void aPhraseDoesNotSpanTwoMails() {
        assertThat(home.found("\"el5 which firmware\"")).isEmpty();
    }

    @Test
    void relaxesWhereNoThreadHasAllTheWordsAndSaysSo() {
        assertThat(home.found("cards hang giraffe")).containsExactly("card");
        assertThat(home.run("search", "cards hang giraffe").text()).contains("No thread has all the words");
        assertThat(home.search("modprobe zebra giraffe walrus pelican")
                        .get("explanation")
                        .asText())
                .endsWith("at least 1 of the 5. Not in the archive: zebra, giraffe, walrus, pelican.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            queue -host               | 1 |
            queue -libibverbs         | 1 |
            mpirun -np 2 -lustre      | 1 | np
            /opt/bin/mpirun -host n1  | 0 | host
            cannot find -libverbs     | 0 | libverbs
            returns -ENOMEM           | 0 | ENOMEM
            """)
    void aMinusExcludesUnlessItIsAnOptionsAndThenThatIsSaid(String query, int exclusions, String signed)
            throws IOException {
        assertThat(Keywords.parse(query, Vocabulary.load(home.root().resolve("none")))
                        .excluded())
                .hasSize(exclusions);
        assertThat(home.search(query).get("notice").asText())
                .startsWith(signed == null ? "null" : "-" + signed + " was");
    }

    @Test
    void anErrorsWordsWithAnExclusionAreNoPaste() {
        assertThat(Keywords.isPaste("transport retry counter exceeded")).isTrue();
        assertThat(Keywords.isPaste("transport retry counter exceeded -nvme")).isFalse();
    }

    @Test
    void respellsFromTheArchivesOwnWords() {
        assertThat(home.search("modporbe").get("did_you_mean").asText()).isEqualTo("modprobe");
    }

    @Test
    void snippetsMarkTheWordsAsTheyAreWritten() {
        JsonNode result = home.search("card hanging").at("/results/0");
        assertThat(result.get("highlights")
                        .valueStream()
                        .map(span -> result.get("snippet")
                                .asText()
                                .substring(
                                        span.get("start").asInt(),
                                        span.get("end").asInt())))
                .containsExactly("cards hang");
    }

    @Test
    void noTextIsAnError() throws IOException {
        List<String> pieces = List.of(
                "\"",
                "-",
                "*",
                " ",
                " ",
                " OR ",
                ":",
                "is:",
                "after:",
                "error:",
                "hca:",
                "subject:",
                "year:",
                "queue",
                "(",
                "\\",
                "2009-13-45",
                "İ",
                "\ud83d",
                "队列",
                "Open MPI",
                "a.b_c",
                "\n",
                "0",
                "ﬃ",
                "ǅ");
        Home opened = Home.open(home.root());
        try (Snapshots snapshots = new Snapshots(
                opened, new LuceneBackend(), Vocabulary.load(opened.corpus().vocabulary()))) {
            Library library = new Library(snapshots, new Permalinks(""));
            Random random = new Random(5);
            for (int i = 0; i < 1500; i++) {
                String query = random.ints(i % 50 == 0 ? 300 : random.nextInt(9), 0, pieces.size())
                        .mapToObj(pieces::get)
                        .collect(Collectors.joining());
                assertThat(library.search(query, Request.DEFAULT).total())
                        .as(query)
                        .isBetween(0, 4);
                assertThat(library.suggest(query).threads()).as(query).hasSizeLessThan(5);
            }
            String synonyms = "segfault queue pair Open MPI hang ".repeat(20);
            assertThat(library.search(synonyms, Request.DEFAULT).notice()).contains("first 32 words");
            assertThat(library.search("segfault ".repeat(32), Request.DEFAULT).total())
                    .isZero();
        }
    }
}
