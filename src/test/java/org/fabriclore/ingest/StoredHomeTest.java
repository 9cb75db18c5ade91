package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.fabriclore.catalog.Catalog;
import org.fabriclore.catalog.ThreadCard;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.Extractor;
import org.fabriclore.extract.ThreadStudy;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.ThreadDocument;
import org.fabriclore.mail.Digests;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What users have stored stays good. The homes in {@code homes/} were written by releases, and never change. */
class StoredHomeTest {
    private TestHome home;

    @BeforeEach
    void emptyHome(@TempDir Path folder) {
        home = new TestHome(folder);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHomeOfFormatOneOpensWhole(boolean withItsIndex) throws IOException {
        unpack("format-1.zip", withItsIndex);

        assertThat(home.run("export").jsonLines())
                .extracting(
                        mail -> mail.get("message_id").asText(),
                        mail -> mail.get("answer").asBoolean(),
                        mail -> mail.get("source_url").asText())
                .containsExactlyInAnyOrder(
                        tuple("question@example.org", false, "https://lists.example.org/fabric/2009-March/000001.html"),
                        tuple("accepted@example.org", true, "https://lists.example.org/fabric/2009-March/000002.html"),
                        tuple("shown-again@example.org", false, "null"));
        assertThat(home.found("--hca", "Acme Falconet", "--status", "solved")).containsExactly("question");
        assertThat(home.run("show", "http://127.0.0.1:7070/s/e4a536dc9f2b", "--cite")
                        .text())
                .contains("No subnet manager");
        assertThat(home.run("sync", "--show").text()).contains("https://lists.example.org/fabric/");

        home.run("hide", "--undo", "hidden@example.org").text();
        assertThat(home.found("zebra")).containsExactly("hidden");
        assertThat(home.run("check").text()).contains("agrees");
    }

    @Test
    void anIndexOfAnOlderVersionIsRebuiltAndTheUserIsToldWhy() throws IOException {
        home.ingest("story.mbox", Story.ALL);
        String before = home.state();
        Path current = home.root().resolve("index/current");
        Files.writeString(current, Files.readString(current).replaceFirst("\\d+", "0"));

        assertThat(home.run("stats").err()).contains("Rebuilding the index: it was made by an older version");
        assertThat(home.state()).isEqualTo(before);
    }

    @Test
    void theIndexVersionRisesWheneverTheSampleIsIndexedOtherwise() throws IOException {
        home.run("stats").text();
        Extractor extractor = new Extractor(Vocabulary.load(home.root().resolve("none")), MarkState.of(List.of()));
        StringBuilder derived = new StringBuilder();
        try (Catalog catalog = Catalog.forReading(home.generation())) {
            for (String id : catalog.threads().ids()) {
                ThreadStudy study = extractor.study(catalog.threads().load(id)).orElseThrow();
                derived.append(ThreadCard.of(study)).append(ThreadDocument.of(study, 0, extractor.vocabulary()));
            }
        }
        assertThat(Recipe.VERSION + " " + Digests.hex(derived.toString(), 12))
                .as("Raise Recipe.VERSION, so that homes are rebuilt, and then put the new pair here")
                .isEqualTo("2 423ce5cdc942");
    }

    private void unpack(String name, boolean withItsIndex) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(StoredHomeTest.class.getResourceAsStream("/homes/" + name))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (!entry.isDirectory() && (withItsIndex || entry.getName().startsWith("corpus/"))) {
                    Path file = home.root().resolve(entry.getName());
                    Files.createDirectories(file.getParent());
                    Files.copy(zip, file);
                }
            }
        }
    }
}
