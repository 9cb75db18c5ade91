package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.corpus.Disk;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IngestTest {
    private TestHome home;

    @BeforeEach
    void emptyHome(@TempDir Path folder) {
        home = new TestHome(folder);
    }

    @Test
    void countsWhatIsNewAndWhatIsKnown() throws IOException {
        assertThat(home.ingest("march.mbox", Story.ALL.subList(0, 2)))
                .startsWith("2 added, 0 already known, 0 skipped");
        assertThat(home.ingest("march.mbox", Story.ALL.subList(0, 2))).startsWith("0 added, 2 already known");
        assertThat(home.ingest("march.mbox", Story.ALL)).startsWith("2 added, 2 already known");
    }

    @Test
    void aBadFileIsNamedAndDoesNotStopTheRest() throws IOException {
        Path good = home.write("good.mbox", Story.ALL);
        Files.write(good.resolveSibling("bad.txt.gz"), new byte[] {0x1f, (byte) 0x8b, 8, 0, 1, 2, 3});

        Run run = home.run("ingest", good.getParent().toString());

        assertThat(run.text()).startsWith("4 added, 0 already known, 1 skipped");
        assertThat(run.err()).contains("bad.txt.gz");
    }

    @Test
    void aFolderWithoutMailIsAnErrorThatNamesTheFormats() throws IOException {
        Run run = home.run(
                "ingest", Files.createDirectory(home.folder().resolve("empty")).toString());
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("No mail in", "mbox").containsIgnoringCase("pipermail");
    }

    @Test
    void theSampleFillsEveryFacetAndLeavesWithTheFirstRealMail() throws IOException {
        JsonNode sample = home.search();
        assertThat(sample.get("total").asInt()).isGreaterThanOrEqualTo(40);
        assertThat(List.of("hca", "ofed", "distro", "error"))
                .allSatisfy(facet -> assertThat(sample.get("facets").get(facet)).isNotEmpty());
        assertThat(home.run("search").err()).contains("invented sample");
        assertThat(home.run("export").text()).isEmpty();

        home.ingest(Story.OTHER);

        assertThat(home.found()).containsExactly("other");
        assertThat(home.run("search").err()).isEmpty();
    }

    @Test
    void aHomeIsCompleteWithoutTheFilesThatWereIngested() throws IOException {
        home.ingest("all.mbox", Story.ALL);
        String before = home.state();
        Disk.deleteTree(home.folder().resolve("incoming"));
        Disk.deleteTree(home.root().resolve("index"));
        assertThat(home.state()).isEqualTo(before);
    }

    @Test
    void aThreadIdStillOpensItsThreadAfterAnOlderMonthArrives() throws IOException {
        home.ingest(Story.FIX, Story.THANKS);
        String id = home.search().at("/results/0/thread_id").asText();
        home.ingest(Story.QUESTION);
        assertThat(home.run("show", id, "--json").json().get("mails")).hasSize(3);
    }

    @Test
    void aChainOfTenThousandRepliesIsOneThread() throws IOException {
        List<Letter> chain = new ArrayList<>(List.of(Story.QUESTION));
        for (int i = 1; i < 10_000; i++) {
            Letter last = chain.get(i - 1);
            chain.add(last.reply("r" + i, i % 2 == 0 ? "Ada Asker" : "Hal Helper", "Did you try step" + i + "?")
                    .citing(List.of(last.id())));
        }
        home.ingest("chain.mbox", chain);

        assertThat(home.found("step9999")).containsExactly("r9999");
        JsonNode mails = home.run("show", Story.QUESTION.id(), "--json").json().get("mails");
        assertThat(mails).hasSize(10_000);
        assertThat(mails.get(9_999).get("depth").asInt()).isEqualTo(9_999);
    }

    @Test
    void aLineOfTenMegabytesIsSearchableToItsEnd() throws IOException {
        home.ingest(Letter.ask("long", "A long line", "port 1 is down, ".repeat((10 << 20) / 16) + "needle"));
        assertThat(home.search("needle").at("/results/0/snippet").asText())
                .endsWith("needle")
                .hasSizeLessThan(300);
    }
}
