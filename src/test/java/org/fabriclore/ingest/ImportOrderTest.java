package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.fabriclore.corpus.Home;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportOrderTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6})
    void anyOrderAndSplitGivesWhatOneImportDoes(long seed) throws IOException {
        List<Letter> letters = new ArrayList<>(RandomMail.of(seed, 60));

        Random random = new Random(seed);
        Collections.shuffle(letters, random);
        TestHome piecemeal = new TestHome(folder.resolve("piecemeal"));
        for (int from = 0, to; from < letters.size(); from = to) {
            to = Math.min(letters.size(), from + 1 + random.nextInt(20));
            // The parts overlap, as volumes that were archived twice do.
            piecemeal.ingest(from + ".mbox", letters.subList(Math.max(0, from - 2), to));
        }

        // Of the mails that share an id, the first to arrive keeps it. Nothing else depends on the order.
        TestHome atOnce = new TestHome(folder.resolve("at-once"));
        Files.copy(
                piecemeal.root().resolve("corpus/keys.jsonl"),
                Home.open(atOnce.root()).corpus().root().resolve("keys.jsonl"));
        atOnce.ingest("all.mbox", RandomMail.of(seed, 60));

        assertThat(atOnce.run("export").jsonLines()).hasSize(60);
        assertThat(piecemeal.state()).isEqualTo(atOnce.state());
        assertThat(piecemeal.run("check").text()).contains("agrees");
    }

    @Test
    void aFileTakenOutOfTheCorpusLeavesAsIfItHadNeverCome() throws IOException {
        List<Letter> letters = RandomMail.of(7, 60);
        TestHome never = new TestHome(folder.resolve("never"));
        never.ingest("kept.mbox", letters.subList(0, 40));
        TestHome once = new TestHome(folder.resolve("once"));
        once.ingest("kept.mbox", letters.subList(0, 40));
        once.ingest("wrong.mbox", letters.subList(40, 60));

        Files.delete(once.root().resolve("corpus/lists/fabric/local/1/wrong.mbox"));
        once.ingest("kept.mbox", letters.subList(0, 40));

        assertThat(once.state()).isEqualTo(never.state());
    }
}
