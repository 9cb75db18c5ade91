package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.issue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** JSON files that bring what a home already has. */
class EditsTest {
    private TestHome home;

    @BeforeEach
    void emptyHome(@TempDir Path folder) {
        home = new TestHome(folder);
    }

    private void ingest(String name, String content) throws IOException {
        home.run(
                        "ingest",
                        Files.writeString(home.folder().resolve(name), content).toString())
                .text();
    }

    private List<String> exported(String field) {
        return home.run("export").jsonLines().stream()
                .map(mail -> mail.get(field).asText())
                .toList();
    }

    private static String updated(String issue, int day) {
        return issue.replace("\"title\"", "\"updatedAt\":\"2026-03-0" + day + "T00:00:00Z\",\"title\"");
    }

    @Test
    void anEditReplacesTheTextUnderAnyFileNameAndAfterAReindex() throws IOException {
        ingest("issues.json", issue(1, "The walrus hangs.", "Try a heron."));
        List<String> ids = exported("message_id");
        ingest("april.json", issue(1, "Quite other words.", "").replace("Job hangs", "Port is down"));
        assertThat(exported("body")).containsExactly("Quite other words.", "");
        assertThat(exported("message_id")).isEqualTo(ids);
        assertThat(home.found("walrus")).isEmpty();
        home.run("reindex").text();
        assertThat(exported("subject")).containsExactly("Port is down", "Re: Port is down");
    }

    @Test
    void anEditThatIsTakenBackCountsToo() throws IOException {
        for (int i = 0; i < 11; i++) {
            ingest("issues.json", issue(1, i == 1 ? "Second" : "First") + issue(2, "Run " + i));
        }
        assertThat(exported("body")).containsExactlyInAnyOrder("First", "Run 10");
    }

    @Test
    void anOlderFileDoesNotUndoAnEditThatSaysWhenItWasMade() throws IOException {
        ingest("issues.json", updated(issue(1, "New"), 5));
        ingest("issues.json", updated(issue(1, "Old"), 3));
        ingest("backup.json", updated(issue(1, "Older"), 2));
        assertThat(exported("body")).containsExactly("New");
    }

    @Test
    void anIssueGetsTheAnswerThatItsAskerConfirms() throws IOException {
        ingest(
                "issues.json",
                issue(
                        1,
                        "Why does ibv_reg_mr fail?",
                        "Try to raise the limit with `ulimit -l unlimited`.",
                        "Thanks, that fixed it."));
        assertThat(exported("answer")).containsExactly("false", "true", "false");
        assertThat(exported("thread_status")).containsOnly("solved");
    }

    @Test
    void linesWithOneIdAndOtherDatesAreDifferentMails() throws IOException {
        ingest("t.jsonl", """
                {"message_id": "1", "date": "2026-03-01", "subject": "cables", "body": "Which cable fits?"}
                {"message_id": "1", "date": "2026-04-01", "subject": "licence", "body": "May we ship it?"}
                """);
        assertThat(exported("subject")).containsExactlyInAnyOrder("cables", "licence");
    }

    @Test
    void anExportGivesTheSameHomeAndAddsNothingToItsOwn(@TempDir Path elsewhere) throws IOException {
        home.ingest("all.mbox", Story.ALL);
        home.ingest(
                Letter.ask("a", "Re: cables", "Which cable?").citing(List.of("gone@example.org")),
                Letter.ask("b", "Re: switches", "Which switch?").citing(List.of("gone@example.org")));
        String export = home.run("export").text();
        List<JsonNode> before = home.run("export").jsonLines();
        ingest("mail.jsonl", export);
        assertThat(home.run("export").jsonLines()).isEqualTo(before);

        home = new TestHome(elsewhere);
        ingest("mail.jsonl", export);
        assertThat(home.run("export").jsonLines()).isEqualTo(before);
    }
}
