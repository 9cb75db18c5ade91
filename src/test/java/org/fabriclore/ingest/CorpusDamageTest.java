package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.StoredFile;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the corpus loses is told, with what to do; and doing that ends the complaint. */
class CorpusDamageTest {
    private TestHome home;
    private Path marks;
    private Path archive;
    private String whole;

    @BeforeEach
    void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.run("accept", Story.OTHER.id()).text();
        home.run("hide", Story.FIX.id()).text();
        marks = home.root().resolve("corpus/marks.jsonl");
        archive = home.root().resolve("corpus/lists/fabric/local/1/story.mbox");
        whole = home.state();
    }

    @Test
    void mailWithoutItsOriginIsStillRead() throws IOException {
        Path label = home.root().resolve("corpus/lists/fabric/local/origin.json");
        Files.delete(label);
        assertThat(home.run("reindex").err()).contains("origin.json is missing");
        assertThat(home.state()).isEqualTo(whole);

        Files.writeString(label, complaint().lines().findFirst().orElseThrow().replaceFirst(".*into it: ", ""));
        home.run("check").text();
    }

    @Test
    void aFileCutShortStaysAFaultUntilItIsBroughtAgain() throws IOException {
        cut(archive, 300);
        assertThat(home.run("reindex").err()).contains("story.mbox is cut short");
        assertThat(complaint()).contains("story.mbox is cut short", "ingest or sync it again");

        home.ingest("story.mbox", Story.ALL);
        home.run("check").text();
        assertThat(home.state()).isEqualTo(whole);
    }

    @Test
    void theFilesOfAVersionThatNotedNoSizesAreWatchedFromTheNextRunOn() throws IOException {
        Files.delete(home.root().resolve("corpus/lists/fabric/local/sizes.jsonl"));
        home.run("reindex").text();
        cut(archive, 1);
        assertThat(complaint()).contains("story.mbox is cut short");
    }

    @Test
    void aFileThatIsGoneIsNamedUntilARebuildLetsItGo() throws IOException {
        home.ingest("more.mbox", List.of(Letter.ask("more", "More", "More mail.")));
        Files.delete(archive.resolveSibling("more.mbox"));
        assertThat(complaint()).contains("more.mbox is gone");
        assertThat(home.run("reindex").err()).contains("more.mbox is gone");
        home.run("check").text();
    }

    @Test
    void marksCutWithinALineShowNoHiddenMail() throws IOException {
        cut(marks, 20);
        for (String command : List.of("export", "search", "reindex", "serve")) {
            Run run = home.run(command);
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("marks.jsonl is cut short");
        }
        assertThat(complaint()).contains("marks.jsonl is cut short", "backup");
    }

    @Test
    void marksCutBetweenLinesAreToldAlsoAfterTheNextMark() throws IOException {
        Files.write(marks, Files.readAllLines(marks).subList(0, 1));
        assertThat(complaint()).contains("marks.jsonl is shorter than it was");
        home.run("accept", Story.THANKS.id()).text();
        assertThat(complaint()).contains("marks.jsonl is shorter than it was");
        home.run("reindex").text();
        home.run("check").text();
    }

    @ParameterizedTest
    @CsvSource({"fix@,fax@,A mark is for 'fax@example.org'", "hide,hid3,Line 2 of"})
    void aGarbledMarkIsNamed(String right, String wrong, String told) throws IOException {
        Files.writeString(marks, Files.readString(marks).replace(right, wrong));
        assertThat(complaint()).contains(told, "marks.jsonl");
    }

    @Test
    void aHomeIsNeverIngestedIntoItself() throws IOException {
        Path incoming = home.write("new/new.mbox", List.of(Letter.ask("new", "New", "A heron.")))
                .resolveSibling("");
        Files.createSymbolicLink(incoming.resolve("home"), home.root());
        Files.createSymbolicLink(incoming.resolve("lists"), home.root().resolve("corpus/lists"));
        Files.createSymbolicLink(incoming.resolve("file"), archive);

        home.run("ingest", incoming.toString(), archive.toString(), "--list", "again")
                .text();

        assertThat(Home.open(home.root()).corpus().files())
                .extracting(StoredFile::name)
                .containsExactly("new.mbox", "story.mbox");
    }

    private String complaint() {
        Run check = home.run("check");
        assertThat(check.status()).as(check.out()).isEqualTo(1);
        return check.out();
    }

    private static void cut(Path file, int bytes) throws IOException {
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - bytes));
    }
}
