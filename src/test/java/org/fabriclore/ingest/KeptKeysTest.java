package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.corpus.Disk;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Marks and permalinks stay with the mail that they were made for. */
class KeptKeysTest {
    private static final Letter PRIVATE =
            Letter.ask("shared", "Access", "My password is zanzibarite, please keep it to yourself.");
    private static final Letter OLDER =
            Letter.ask("shared", "Cables", "Which cable fits the old switch?").on("2005-01-01");
    private static final Letter NEWER =
            Letter.ask("shared", "Firmware", "Where is the heron firmware?").on("2015-01-01");
    private static final String FOOTER = "\n_______________________________\nusers mailing list\nusers@example.org\n";

    private TestHome home;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
    }

    @Test
    void aPermalinkStaysWithItsMailWhenAnOlderOneReusesTheId() throws IOException {
        home.ingest("private.mbox", List.of(PRIVATE));
        home.ingest("older.mbox", List.of(OLDER));
        String shown = home.state();
        assertThat(home.run("show", PRIVATE.id()).text())
                .contains("zanzibarite")
                .doesNotContain("Which cable");

        Disk.deleteTree(home.root().resolve("index"));
        assertThat(home.state()).isEqualTo(shown).contains("Which cable");
    }

    @Test
    void aRebuildThatFindsTheOlderMailFirstLeavesThePermalinkToo() throws IOException {
        home.ingest("private.mbox", List.of(PRIVATE));
        putByHand(OLDER);
        home.run("reindex").text();
        assertThat(home.run("show", PRIVATE.id()).text()).contains("zanzibarite");
    }

    @Test
    void aMarkFindsItsMailFromTheCorpusAlone() throws IOException {
        home.ingest("private.mbox", List.of(PRIVATE));
        home.run("hide", PRIVATE.id()).text();
        Disk.deleteTree(home.root().resolve("index"));
        putByHand(OLDER);
        assertThat(home.state()).contains("Which cable").doesNotContain("zanzibarite");
    }

    @Test
    void aMarkOfAVersionThatKeptNoKeysStaysWithItsMail() throws IOException {
        home.ingest("private.mbox", List.of(PRIVATE));
        Files.writeString(
                home.root().resolve("corpus/marks.jsonl"),
                "{\"format\":1,\"action\":\"hide\",\"at\":\"2026-01-01T00:00:00Z\",\"message_id\":\"shared@example.org\"}\n");
        Disk.deleteTree(home.root().resolve("index"));
        home.ingest("older.mbox", List.of(OLDER));
        assertThat(home.state()).contains("Which cable").doesNotContain("zanzibarite");
    }

    @Test
    void aLaterMailKeepsItsKeyWhenTheFirstLeavesTheCorpus() throws IOException {
        home.ingest("older.mbox", List.of(OLDER));
        home.ingest("private.mbox", List.of(PRIVATE, NEWER));
        home.run("hide", keyOf("zanzibarite")).text();
        String newer = keyOf("heron");

        Files.delete(home.root().resolve("corpus/lists/fabric/local/1/older.mbox"));
        home.run("reindex").text();

        assertThat(home.state()).doesNotContain("zanzibarite", "Which cable");
        assertThat(keyOf("heron")).isEqualTo(newer).startsWith("shared@example.org~");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aCopyWithoutAnIdIsHiddenAndShownWithItsMail(boolean originalHasId) throws IOException {
        home.ingest("private.mbox", List.of(originalHasId ? PRIVATE : PRIVATE.withoutId("")));
        String key = keyOf("zanzibarite");
        home.run("hide", key).text();

        Letter unlike = Letter.ask("unlike", "Access", "Another walrus wrote something else in that second.");
        home.ingest("copy.mbox", List.of(PRIVATE.withoutId(FOOTER), unlike.withoutId(FOOTER)));
        assertThat(home.state()).contains("walrus").doesNotContain("zanzibarite");

        home.run("hide", "--undo", key).text();
        assertThat(home.run("export").text().lines())
                .filteredOn(mail -> mail.contains("zanzibarite"))
                .hasSize(2);
        home.run("hide", key).text();
        assertThat(home.state()).doesNotContain("zanzibarite");
        home.run("check").text();
    }

    private String keyOf(String word) {
        return home.search(word).at("/results/0/message_id").asText();
    }

    private void putByHand(Letter letter) throws IOException {
        Letter.mbox(home.root().resolve("corpus/lists/fabric/local/1/by-hand.mbox"), List.of(letter));
    }
}
