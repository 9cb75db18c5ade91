package org.fabriclore.corpus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {

    private static final Origin ORIGIN = new Origin("ib-users", true, "https://lists.example.org/ib");

    @TempDir
    Path folder;

    private Home home;
    private Shelf shelf;

    @BeforeEach
    void open() throws IOException {
        home = Home.open(folder.resolve("home"));
        shelf = home.corpus().shelf(ORIGIN);
    }

    @Test
    void aLongerVersionReplacesTheShorterAndNeverTheReverse() throws IOException {
        assertThat(shelf.put("May.txt", file("one"))).isTrue();
        assertThat(shelf.put("May.txt", file("one two"))).isTrue();
        assertThat(shelf.put("May.txt", file("one"))).isFalse();

        assertThat(home.corpus().files()).singleElement().satisfies(stored -> {
            assertThat(stored.path()).hasContent("one two");
            assertThat(stored.origin()).isEqualTo(ORIGIN);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "bzip2", "xz"})
    void aRepackedVolumeCountsAsGrown(String packing) throws IOException {
        shelf.put("May.txt.gz", packed(packing, "one"));
        Path longer = packed(packing, "one two");
        shelf.put("May.txt.gz", longer);

        assertThat(home.corpus().files()).hasSize(1);
        assertThat(shelf.holds("May.txt.gz", longer)).isTrue();
    }

    @Test
    void anotherFileOfTheSameNameIsKeptBeside() throws IOException {
        shelf.put("May", file("one"));
        shelf.put("May", file("other"));
        shelf.put("May/1.html", file("page"));

        assertThat(shelf.put("May", file("other"))).isFalse();
        assertThat(home.corpus().files()).extracting(StoredFile::name).containsExactly("May", "May", "May/1.html");
    }

    @Test
    void noNameLeadsOutsideTheCorpus() {
        assertThatThrownBy(() -> shelf.put("../../x", file("one"))).hasMessageContaining("outside the corpus");
        assertThatThrownBy(() -> new Origin("../x", true, null)).hasMessageContaining("no list name");
    }

    @Test
    void aMarkCutShortByACrashDoesNotHarmTheOthers() throws IOException {
        Mark first = new Mark(Mark.Action.HIDE, "a@example.org");
        Mark second = new Mark(Mark.Action.ACCEPT, "b\"}\n@example.org");
        Marks marks = home.corpus().marks();
        marks.append(first);
        Files.writeString(home.corpus().root().resolve("marks.jsonl"), "{\"format\":1,\"acti", APPEND);

        assertThat(marks.read()).containsExactly(first);
        marks.append(second);
        assertThat(marks.read()).containsExactly(first, second);
    }

    @Test
    void notesAndPickedLinesAreReadAsTheyWereWritten() throws IOException {
        Mark.Note note = new Mark.Note("Two lines,\n\"quoted\".", Instant.now());
        List<Mark> made = List.of(
                new Mark(Mark.Action.ACCEPT, "a", new Mark.PickedLines(3, 7), null),
                new Mark(Mark.Action.NOTE, "a", null, note),
                new Mark(Mark.Action.NOTE_ERROR, "a", null, note),
                new Mark(Mark.Action.UNNOTE, "a"));
        for (Mark mark : made) {
            home.corpus().marks().append(mark);
        }

        assertThat(home.corpus().marks().read()).isEqualTo(made);
        assertThat(MarkState.of(made).notes()).containsExactly(made.get(2));
    }

    @Test
    void takingAnAcceptBackRevivesNoEarlierOneOfItsThread() {
        MarkState state = MarkState.of(List.of(
                new Mark(Mark.Action.ACCEPT, "b"),
                new Mark(Mark.Action.ACCEPT, "c"),
                new Mark(Mark.Action.UNACCEPT, "c")));

        assertThat(state.answerAmong(List.of("a", "b", "c"))).isEmpty();
        assertThat(state.answerAmong(List.of("a", "b"))).map(Mark::messageId).hasValue("b");
    }

    @Test
    void aMarkTypedWithoutALineEndIsKept() throws IOException {
        Files.writeString(
                home.corpus().root().resolve("marks.jsonl"), "{\"format\":1,\"action\":\"hide\",\"message_id\":\"a\"}");
        home.corpus().marks().append(new Mark(Mark.Action.HIDE, "b"));

        assertThat(MarkState.of(home.corpus().marks().read()).hidden()).containsExactlyInAnyOrder("a", "b");
    }

    @ParameterizedTest
    @CsvSource({"0, 2", "7, 3", "1, 2147483647"})
    void aMarkWithLinesThatNoMailHasIsNamedAsDamaged(int first, int last) throws IOException {
        Files.writeString(
                home.corpus().root().resolve("marks.jsonl"),
                "{\"format\":1,\"action\":\"accept\",\"message_id\":\"a\",\"first_line\":%d,\"last_line\":%d}\n"
                        .formatted(first, last));
        assertThatThrownBy(home.corpus().marks()::read).hasMessageContainingAll("Line 1", "is no mark");
    }

    @Test
    void aSizeUnderANameThatNoFileCanHaveStopsNothing() throws IOException {
        Files.writeString(home.corpus().root().resolve("sizes.jsonl"), "{\"file\":\"\\ud800\",\"bytes\":1}\n");
        Mark mark = new Mark(Mark.Action.HIDE, "a");
        home.corpus().marks().append(mark);
        assertThat(home.corpus().marks().read()).containsExactly(mark);
    }

    @Test
    void aNewerHomeIsRefused() throws IOException {
        Files.writeString(home.corpus().root().resolve("format.json"), "{\"format\":2}");

        assertThatThrownBy(() -> Home.open(home.root())).hasMessageContaining("newer fabriclore");
    }

    @Test
    void oneWriterAtATime() throws IOException {
        WriterLock first = WriterLock.acquire(home);
        assertThatThrownBy(() -> WriterLock.acquire(home)).isInstanceOf(WriterLock.Busy.class);
        first.close();
        WriterLock.acquire(home).close();
    }

    @Test
    void theIndexCanBeWrittenDuringADownloadAndLeavesItAlone() throws IOException {
        try (WriterLock unused = WriterLock.forArchives(home)) {
            Path download = Files.writeString(home.corpus().scratch().resolve("download"), "half");
            WriterLock.acquire(home).close();

            assertThat(download).exists();
            assertThatThrownBy(() -> WriterLock.forArchives(home)).isInstanceOf(WriterLock.Busy.class);
        }
    }

    @Test
    void remembersArchivesOnce() throws IOException {
        KnownLists.remember(home.corpus(), "ib", "https://a.example.org/");
        KnownLists.remember(home.corpus(), "ib", "https://b.example.org/");
        KnownLists.remember(home.corpus(), "ib", "https://a.example.org/");

        assertThat(KnownLists.remembered(home.corpus()))
                .containsExactly(
                        new KnownList("ib", List.of("https://a.example.org/", "https://b.example.org/"), List.of()));
        assertThat(KnownLists.namesByAlias()).containsEntry("ofa-general", "openib-general");
    }

    private Path file(String content) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "in", ""), content);
    }

    private Path packed(String packing, String content) throws IOException {
        Path file = Files.createTempFile(folder, "in", ".gz");
        try (OutputStream out =
                new CompressorStreamFactory().createCompressorOutputStream(packing, Files.newOutputStream(file))) {
            out.write(content.getBytes(UTF_8));
        }
        return file;
    }
}
