package org.fabriclore.search.thread;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LinkingTest {
    private TestHome home;

    @BeforeEach
    void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://lore.kernel.org/linux-rdma/fix@example.org/",
                "https://lore.kernel.org/r/fix%40example.org",
                "https://kb.example.org/m/fix@example.org"
            })
    void aLinkInOneThreadShowsInBoth(String address) throws IOException {
        home.ingest(Story.OTHER.reply("pointer", "Hal Helper", "This was mended in " + address + "."));

        assertThat(thread(Story.OTHER.id()).at("/links_to/0/other/message_id").asText())
                .isEqualTo(Story.FIX.id());
        assertThat(thread(address).at("/linked_from/0/other/message_id").asText())
                .isEqualTo("pointer@example.org");
    }

    @Test
    void aHiddenMailLinksNothing() throws IOException {
        home.ingest(Story.OTHER.reply("pointer", "Hal Helper", "See https://lore.kernel.org/r/fix@example.org"));
        home.run("hide", "pointer@example.org").text();
        assertThat(thread(Story.FIX.id()).get("linked_from")).isEmpty();
    }

    @Test
    void aThreadWithTheSameErrorInOtherWordsIsRelated() throws IOException {
        home.ingest(
                Letter.ask(
                        "ompi",
                        "Aborts at scale",
                        "It ends with:\n\nerror polling LP CQ with status RETRY EXCEEDED ERROR status number 12 for wr_id 4 opcode 0"));
        assertThat(Run.each(thread(Story.QUESTION.id()).get("related"), "message_id"))
                .containsExactly("ompi@example.org");
    }

    @Test
    void eachFactAndErrorLeadsToItsLine() {
        JsonNode thread = thread(Story.QUESTION.id());
        assertThat(Run.each(thread.get("facts"), "line")).hasSize(4).containsOnly("1");
        assertThat(thread.at("/errors/0/url").asText()).endsWith("?lines=3");
        assertThat(thread.at("/evidence/text").asText()).contains("that fixed it");
    }

    private JsonNode thread(String id) {
        return home.run("show", id, "--json").json();
    }
}
