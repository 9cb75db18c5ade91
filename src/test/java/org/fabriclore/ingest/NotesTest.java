package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.corpus.Disk;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotesTest {

    private static final String NOTE = "Here the zanzibar image lacked the limits file.";
    private static final Letter AGAIN =
            Letter.ask("again", "The same on our site", Story.QUESTION.body()).by("Al Again");

    private TestHome home;

    @BeforeEach
    void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest(AGAIN);
    }

    private JsonNode match() {
        return home.piping(Story.QUESTION.body(), "match", "--json").json();
    }

    @Test
    void aNoteOnAThreadIsSearchedComesFirstAndOutlivesTheIndex() throws IOException {
        String before = home.state();
        assertThat(match().at("/results/0/message_id").asText()).isEqualTo(Story.QUESTION.id());

        home.run("note", AGAIN.id(), NOTE).text();
        assertThat(home.found("zanzibar")).containsExactly("again");
        assertThat(match().at("/results/0/notes/0/text").asText()).isEqualTo(NOTE);
        String noted = home.state();
        Disk.deleteTree(home.root().resolve("index"));
        assertThat(home.state()).isEqualTo(noted);
        assertThat(home.run("show", AGAIN.id()).text()).contains(NOTE);

        home.run("note", AGAIN.id(), "--undo").text();
        assertThat(home.state()).isEqualTo(before);
    }

    @Test
    void aNoteOnAnErrorIsWithEachOfItsThreadsAndHeadsAPaste() {
        String error = match().at("/errors/0/id").asText();

        home.run("note", error, NOTE).text();
        assertThat(home.found("zanzibar")).containsExactlyInAnyOrder("question", "again");
        assertThat(match().at("/errors/0/notes/0/text").asText()).isEqualTo(NOTE);
        assertThat(home.piping(Story.QUESTION.body(), "match").text()).containsOnlyOnce(NOTE);

        home.run("note", "--undo", error).text();
        assertThat(home.found("zanzibar")).isEmpty();
    }

    @Test
    void undoTakesBackTheLatestNoteOfTheThread() {
        home.run("note", Story.QUESTION.id(), "First.").text();
        home.run("note", Story.FIX.id(), "Second.").text();
        home.run("note", Story.QUESTION.id(), "--undo").text();

        assertThat(Run.each(home.run("show", Story.FIX.id(), "--json").json().get("notes"), "text"))
                .containsExactly("First.");
    }

    @Test
    void acceptedLinesAreTheAnswer() {
        home.run("accept", Story.QUESTION.id(), "--lines", "3").text();

        JsonNode thread = home.run("show", Story.QUESTION.id(), "--json").json();
        assertThat(thread.at("/answer/text").asText())
                .isEqualTo(Story.QUESTION.body().lines().toList().get(2));
        assertThat(thread.get("basis").asText()).isEqualTo("owner");
    }

    @Test
    void theAskerStaysTheAskerWhenTheQuestionIsHidden() {
        home.run("hide", Story.QUESTION.id()).text();

        JsonNode thread = home.run("show", Story.FIX.id(), "--json").json();
        assertThat(thread.get("basis").asText()).isEqualTo("asker");
        assertThat(thread.at("/answer/message_id").asText()).isEqualTo(Story.FIX.id());
        assertThat(Run.each(thread.get("mails"), "by_asker")).containsExactly("false", "true");
    }

    @ParameterizedTest
    @CsvSource({
        "note nobody@example.org words, 1, no thread",
        "note fix@example.org, 2, either the text",
        "note fix@example.org --undo, 2, no note",
        "accept fix@example.org --lines 9-12, 2, no such line"
    })
    void aWrongRequestMarksNothing(String command, int status, String cause) {
        Run run = home.run(command.split(" ", -1));

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.err()).contains(cause);
        assertThat(home.root().resolve("corpus/marks.jsonl")).doesNotExist();
    }
}
