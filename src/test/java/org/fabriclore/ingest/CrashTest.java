package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.WriterLock;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever ends a writer, the next run arrives where an undisturbed one does. */
@Timeout(600)
class CrashTest {
    private static final List<Letter> MAIL = RandomMail.of(11, 1800);

    private static String undisturbed;

    private TestHome home;
    private String more;

    @BeforeAll
    static void cleanRun(@TempDir Path folder) throws IOException {
        TestHome clean = marked(folder);
        clean.ingest("more.mbox", MAIL);
        undisturbed = clean.state();
    }

    @BeforeEach
    void markedHome(@TempDir Path folder) throws IOException {
        home = marked(folder);
        more = home.write("more.mbox", MAIL).toString();
    }

    @Test
    void ingestSurvivesKillsAllAlongItsWay() throws Exception {
        assertThat(killRepeatedly("ingest", more, "--list", "fabric")).isPositive();
        assertWhole();
    }

    @Test
    void theOldIndexAnswersAfterAKilledReindex() throws Exception {
        home.ingest("more.mbox", MAIL);
        assertThat(killRepeatedly("reindex")).isPositive();
        assertWhole();
        assertThat(Disk.children(home.root().resolve("index"))).hasSize(2);
    }

    @Test
    void aKilledMarkLosesNoEarlierOne() throws Exception {
        home.ingest("more.mbox", MAIL);
        home.run("hide", Story.FIX.id()).text();
        assertThat(killRepeatedly("hide", "--undo", Story.FIX.id())).isPositive();
        assertWhole();
    }

    /** A limit on the size of files fails a write as a full disk does: in the corpus, or later in the catalogue. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFullDiskGivesAMessageAndTheNextRunFinishes(boolean whileCopying) throws Exception {
        // The limit lies above the native libraries that Java unpacks (1.1 MB) and below the catalogue (1.6 MB).
        String filler = "x".repeat(whileCopying ? 4 << 20 : 0);
        Path padded = home.write("padded.mbox", List.of(Letter.ask("padded", "Padding", filler)));
        String file = whileCopying ? padded.toString() : more;
        try (ChildProcess ingest = new ChildProcess(home, "ulimit -f 2600", "ingest", file, "--list", "fabric")) {
            Run run = ingest.finish();
            assertThat(run.status()).as(run.out()).isEqualTo(1);
            assertThat(run.out()).containsAnyOf("File too large", "disk full").doesNotContain("\tat ");
        }
        home.ingest("more.mbox", MAIL);
        assertWhole();
    }

    @Test
    void aSecondWriterWaitsItsTurnAndReadersGoOn() throws Exception {
        try (WriterLock first = WriterLock.acquire(Home.open(home.root()));
                ChildProcess second = new ChildProcess(home, "", "ingest", more, "--list", "fabric")) {
            assertThat(second.nextLine()).startsWith("Waiting for another fabriclore");
            assertThat(home.found("racks")).containsExactly("question");
            first.close();
            second.finish().text();
        }
        assertWhole();
    }

    /**
     * Kills the command ever later after it has taken the writer's lock, until one run gets to its end.
     *
     * @return how many runs were killed
     */
    private int killRepeatedly(String... command) throws Exception {
        for (int kills = 0, millis = 0; ; kills++, millis = millis * 2 + 40) {
            // Taking the lock makes its file.
            Path lock = home.root().resolve("corpus/writer.lock");
            Files.deleteIfExists(lock);
            try (ChildProcess writer = new ChildProcess(home, "", command)) {
                while (writer.isAlive() && Files.notExists(lock)) {
                    Thread.sleep(1);
                }
                for (int waited = 0; waited < millis && writer.isAlive(); waited += 10) {
                    Thread.sleep(10);
                }
                if (!writer.isAlive()) {
                    writer.finish().text();
                    return kills;
                }
            }
            // Holding the lock keeps the search from finishing the killed run's work.
            try (WriterLock unused = WriterLock.acquire(Home.open(home.root()))) {
                assertThat(home.found("racks")).containsExactly("question");
            }
        }
    }

    private void assertWhole() {
        assertThat(home.run("check").text()).contains("agrees");
        assertThat(home.state()).isEqualTo(undisturbed);
    }

    private static TestHome marked(Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.run("hide", Story.OTHER.id()).text();
        return home;
    }
}
