package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Mark;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarksTest {
    private TestHome home;

    @BeforeEach
    void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
    }

    @Test
    void acceptingSolvesAThreadUntilItIsUndone() throws IOException {
        home.ingest(Story.OTHER.reply("hint", "Hal Helper", "No subnet manager is running on that fabric."));
        String before = home.state();

        home.run("accept", "hint@example.org").text();
        assertThat(home.search("INIT", "--status", "solved")
                        .at("/results/0/answer/message_id")
                        .asText())
                .isEqualTo("hint@example.org");

        home.run("accept", "--undo", "hint@example.org").text();
        assertThat(home.state()).isEqualTo(before);
    }

    @Test
    void hiddenMailIsInNoSearchPageOrExport() {
        String before = home.state();
        assertThat(before).contains("zebra");

        home.run("hide", "<" + Story.FIX.id() + ">").text();

        assertThat(home.found("zebra")).isEmpty();
        assertThat(home.state()
                        + home.run("show", Story.QUESTION.id(), "--json").text())
                .doesNotContain("zebra", Story.FIX.id(), "Hal Helper");
        assertThat(home.run("show", Story.FIX.id()).status()).isEqualTo(1);

        home.run("hide", "--undo", Story.FIX.id()).text();
        assertThat(home.state()).isEqualTo(before);
    }

    @Test
    void marksAndPermalinksOutliveTheIndex() throws IOException {
        home.run("hide", Story.OTHER.id()).text();
        home.run("accept", Story.THANKS.id()).text();
        String link = home.run("show", Story.FIX.id(), "--json")
                .json()
                .at("/mails/1/short_url")
                .asText();
        String marked = home.state();

        home.run("reindex").text();
        assertThat(home.state()).isEqualTo(marked);

        Disk.deleteTree(home.root().resolve("index"));
        assertThat(home.state()).isEqualTo(marked).doesNotContain(Story.OTHER.id());
        assertThat(home.run("show", link, "--json")
                        .json()
                        .at("/answer/message_id")
                        .asText())
                .isEqualTo(Story.THANKS.id());
    }

    @Test
    void aMarkThatReachedOnlyTheLogTakesEffectAtTheNextCommand() throws IOException {
        Home.open(home.root()).corpus().marks().append(new Mark(Mark.Action.HIDE, Story.OTHER.id()));
        assertThat(home.found()).containsExactly("question");
    }

    @Test
    void anUnknownIdMarksNothing() {
        Run run = home.run("hide", "nobody@example.org");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("nobody@example.org");
        assertThat(home.root().resolve("corpus/marks.jsonl")).doesNotExist();
    }
}
