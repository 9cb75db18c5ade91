package org.fabriclore.search.meaning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.testing.Reports.IN_OTHER_WORDS;
import static org.fabriclore.testing.Reports.RETRY;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Reports;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class QuestionsTest {
    private static final String HANGS = "jobs hang at start-up when we use more than two nodes";

    private static TestHome home;

    @BeforeAll
    static void archive(@TempDir Path folder) throws IOException {
        home = new TestHome(folder, true);
        home.ingest("all.mbox", Reports.ALL);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            jobs hang                                | keywords
            jobs hang nodes launch                   | keywords
            Open MPI 1.3 jobs hang nodes             | keywords
            jobs hang at launch OR finalize nodes    | keywords
            "our jobs hang at launch on three nodes" | keywords
            error polling LP CQ with status RETRY EXCEEDED ERROR status number 12 | keywords
            why jobs hang                            | meaning
            jobs hang often?                         | meaning
            jobs hang on three nodes                 | meaning
            mpirun jobs hang launch nodes            | meaning
            """)
    void tellsKeywordsFromQuestions(String query, String method) {
        assertThat(home.search(query).get("method").asText()).isEqualTo(method);
    }

    @Test
    void aReportWithOtherWordsIsFoundAndMarked() {
        JsonNode found = home.search(IN_OTHER_WORDS);

        assertThat(home.found(IN_OTHER_WORDS)).containsExactly("heat");
        assertThat(found.at("/near_in_meaning/0")).isEqualTo(found.at("/results/0/thread_id"));
        assertThat(home.run("search", IN_OTHER_WORDS).text()).contains("lack most of your words", "[near in meaning]");
    }

    @Test
    void aReportComesBeforeAPatchThatHoldsEveryWord() {
        assertThat(home.found(HANGS))
                .containsExactlyInAnyOrder("launch", "finalize", "patch")
                .endsWith("patch");
    }

    @Test
    void aPatchIsFoundByItsSubject() {
        assertThat(home.found("core: tidy the node lookup")).startsWith("patch");
    }

    @Test
    void withoutTheModelWordsRankAlone() {
        String question = "why do my jobs hang right at launch on many nodes";

        assertThat(home.found(question, "--meaning", "off")).startsWith("launch");
        assertThat(home.search(question, "--meaning", "off").get("method").asText())
                .isEqualTo("words");
        assertThat(home.found(IN_OTHER_WORDS, "--meaning", "off")).isEmpty();
        assertThat(home.run("search", "--meaning", "perhaps").status()).isEqualTo(2);
    }

    @Test
    void aWordForMuchTheSameThingCountsOnlyInAQuestion() {
        assertThat(home.found("why do jobs freeze on my hosts", "--meaning", "off"))
                .contains("launch", "finalize");
        assertThat(home.found("freeze")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "off"})
    void nothingFitsAForeignQuestionThatSharesAWord(String meaning) {
        String question = "How do I hang a picture in the kitchen";

        assertThat(home.found(question, "--meaning", meaning)).isEmpty();
        assertThat(home.run("search", question, "--meaning", meaning).text()).contains("Nothing in this archive fits");
    }

    @Test
    void phrasesFieldsAndExclusionsHold() {
        assertThat(home.found(HANGS + " -launch")).startsWith("finalize").doesNotContain("launch");
        assertThat(home.found(HANGS + " \"Lustre is busy\"")).containsExactly("finalize");
        assertThat(home.found(HANGS + " hca:ConnectX-5")).containsExactly("finalize");
        assertThat(home.found(IN_OTHER_WORDS + " -fans")).isEmpty();
    }

    @Test
    void everyFacetValueLeadsToItsCount() {
        JsonNode facets = home.search(HANGS).get("facets");

        assertThat(facets.get("hca")).hasSize(2);
        facets.forEachEntry((facet, values) -> values.forEach(value -> assertThat(home.search(
                                HANGS,
                                "--" + facet.replace('_', '-'),
                                value.get("value").asText())
                        .get("total"))
                .isEqualTo(value.get("count"))));
        assertThat(home.search(HANGS, "--year", "2008").at("/loosen/0/facet").asText())
                .isEqualTo("year");
    }

    @Test
    void pagesOrdersAndTheFeedHoldTheSameThreads() throws IOException {
        List<String> all = home.found(HANGS);
        List<String> paged = new ArrayList<>();
        for (int offset = 0; offset <= all.size(); offset++) {
            paged.addAll(home.found(HANGS, "--limit", "1", "--offset", Integer.toString(offset)));
        }

        assertThat(paged).isEqualTo(all).hasSizeGreaterThan(1);
        assertThat(home.found(HANGS, "--sort", "newest"))
                .containsExactlyInAnyOrderElementsOf(all)
                .endsWith("launch");
        try (TestServer server = new TestServer(home, null)) {
            assertThat(server.client
                            .get("/feed.atom?q=" + Permalinks.encode(IN_OTHER_WORDS))
                            .body())
                    .contains("Server overheats")
                    .containsOnlyOnce("<entry>");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "We replaced the wiring of a cabinet and swapped some cables last week., cable, scale",
        "My big collective runs fail when the network is congested., scale, cable"
    })
    void aTicketsSentencesOrderTheThreadsOfItsError(String sentence, String first, String second) {
        String ticket = sentence + "\n\n" + RETRY + "\n";
        JsonNode matched = home.piping(ticket, "match", "--json").json().get("results");

        assertThat(Run.each(matched, "message_id")).startsWith(first + "@example.org", second + "@example.org");
        assertThat(Run.each(matched, "match")).startsWith("same", "same");
        assertThat(home.found(ticket)).startsWith(first, second);
    }

    @Test
    void aPastedTicketIsAQuestionAndALogIsNone() {
        JsonNode ticket = home.piping(
                        "Hello,\n\nSince Monday " + IN_OTHER_WORDS + ".\nCan you help?\n", "match", "--json")
                .json();
        JsonNode log = home.piping("fan 1 of 4 at 9000 rpm\nfan 2 of 4 at 9100 rpm\n", "match", "--json")
                .json();

        assertThat(Run.each(ticket.get("results"), "message_id")).containsExactly("heat@example.org");
        assertThat(log.get("explanation").isNull()).isTrue();
    }

    @Test
    void theLongestQuestionStaysWithinABackendsLimits() {
        String synonyms =
                "segfault hang soft roce sge hostfile omnipath memlock qp cq mr ib openmpi oom uaf siw timeout";
        String more = IntStream.range(0, 200).mapToObj(i -> " word" + i).collect(Collectors.joining());
        String phrases =
                IntStream.range(0, 40).mapToObj(i -> " -\"not " + i + "\"").collect(Collectors.joining());

        assertThat(home.search("why " + synonyms + more + phrases).get("method").asText())
                .isEqualTo("meaning");
    }

    @Test
    void relatedThreadsNeedNoCommonWord(@TempDir Path folder) throws IOException {
        TestHome other = new TestHome(folder, true);
        other.ingest("all.mbox", Reports.ALL);
        other.ingest(
                Letter.ask("warm", "Computer too hot", "Cooling is poor, so it gets very hot and switches itself off.")
                        .by("Gus Grill"));

        assertThat(Run.each(
                        other.run("show", "warm@example.org", "--json").json().get("related"), "message_id"))
                .containsExactly("heat@example.org");
        assertThat(other.run("show", "warm@example.org", "--json", "--meaning", "off")
                        .json()
                        .get("related"))
                .isEmpty();
    }
}
