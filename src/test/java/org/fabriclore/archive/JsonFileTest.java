package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.exportLine;
import static org.fabriclore.archive.Fixtures.issue;

import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Mail;
import org.fabriclore.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The lines of an export, and GitHub issues. */
class JsonFileTest {

    private static final String ISSUE = "example/mpi/issues/%s@github.com";

    private static String issues(String... issues) {
        return "[" + String.join(",", issues) + "]\n";
    }

    @Test
    void readsEveryFieldOfAnExportedMail() {
        Copy copy = Found.in("mail", exportLine(2)).copy();
        assertThat(copy.mail())
                .isEqualTo(new Mail(
                        "2@example.org",
                        List.of("0@example.org"),
                        "port 2 is down",
                        new Author("Lee, Ann (alee)", ""),
                        Instant.parse("2026-03-02T09:15:00Z"),
                        "  state: INIT\n<!--beginarticle--> 5 µs",
                        List.of(new Attachment("dmesg", null, "mlx5_0"))));
        assertThat(copy.list()).isEqualTo("ib");
        assertThat(copy.url()).isEqualTo("https://example.org/2");
    }

    @Test
    void aLineNeedsOnlyAnIdAndABody() {
        assertThat(Found.in("t", "{\"message_id\": 17, \"body\": \"Down.\"}").only())
                .isEqualTo(new Mail("17", List.of(), "", Author.UNKNOWN, null, "Down.", List.of()));
    }

    @Test
    void anIssueIsAMailAndItsCommentsAreReplies() {
        Found found = Found.in("issues.json", issues(issue(1, "It hangs.\\r\\nWhy?", "Raise the limit.")));
        Instant asked = Instant.parse("2026-03-02T09:00:00Z");
        assertThat(found.mails())
                .containsExactly(
                        new Mail(
                                ISSUE.formatted(1),
                                List.of(),
                                "Job hangs",
                                new Author("ann", ""),
                                asked,
                                "It hangs.\nWhy?",
                                List.of()),
                        new Mail(
                                ISSUE.formatted("1/1"),
                                List.of(ISSUE.formatted(1)),
                                "Re: Job hangs",
                                new Author("bo", ""),
                                asked.plusSeconds(1),
                                "Raise the limit.",
                                List.of()));
        assertThat(found.copies()).map(Copy::list).containsOnly("example-mpi");
        assertThat(found.copies().get(1).url()).isEqualTo("https://github.com/example/mpi/issues/1#issuecomment-1");
    }

    @Test
    void theLayoutOfTheObjectsDoesNotMatter() {
        String one = issue(1, "a", "b");
        String two = issue(2, "c");
        assertThat(List.of(
                        one + "\r\n\r\n" + two,
                        issues(one) + "\uFEFF" + issues(two),
                        Run.parse(issues(one, two)).toPrettyString()))
                .map(file -> Found.in("a", file))
                .allSatisfy(found -> assertThat(found.skips()).isEmpty())
                .map(Found::mails)
                .containsOnly(Found.in("a", issues(one, two)).mails());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"message_id": "x", "body": "cut          | bad JSON: Illegal unquoted character
            {"message_id": "x", "body":               | bad JSON: Unexpected character
            {'message_id': 'x'}                       | bad JSON: Unexpected character
            Exported on Monday                        | not a JSON object
            {"subject": "x", "body": "y"}             | a line needs "message_id" and "body"
            {"message_id": "x", "body": ["y"]}        | "body" must be a string
            {"title": "x", "body": "y"}               | an issue needs url,createdAt among
            {"a":[[[[[[[[[[[[[[[[[[[[[[1              | past the limit of 50 MB, 1000000 values or 20 levels
            """)
    void aBadLineIsNamedAndTheOthersAreKept(String bad, String reason) {
        Found found = Found.in("t.jsonl", exportLine(1) + bad + "\n" + exportLine(2) + exportLine(3));
        assertThat(found.ids()).containsExactly("1@example.org", "2@example.org", "3@example.org");
        assertThat(found.skips()).singleElement().asString().startsWith("t.jsonl, line 2: " + reason);
    }

    @Test
    void aBadIssueInOneLongLineCostsOnlyItself() {
        String first = issue(1, "a");
        Found found = Found.in("i", issues(first, issue(2, "a \" b", "c", "d"), issue(3, "e")));
        assertThat(found.ids()).containsExactly(ISSUE.formatted(1), ISSUE.formatted(3));
        assertThat(found.skips())
                .singleElement()
                .asString()
                .startsWith("i, line 1, column " + (first.length() + 3) + ": bad JSON");
    }

    @Test
    void aCutArrayIsReportedWhereverItEnds() {
        String whole = "[" + issue(1, "a");
        assertThat(List.of(whole, whole + "," + issue(2, "b").substring(0, 30))).allSatisfy(cut -> {
            assertThat(Found.in("i", cut).ids()).containsExactly(ISSUE.formatted(1));
            assertThat(Found.in("i", cut).skips()).singleElement().asString().endsWith("cut off before its end");
        });
    }

    @Test
    void anUnclearDateOrLinkIsReportedAndTheTextIsKept() {
        Found found = Found.in(
                "t", "{\"message_id\":\"1\",\"body\":\"a\",\"date\":\"01/02/2024\",\"source_url\":\"javascript:a\"}");
        assertThat(found.copies())
                .singleElement()
                .matches(copy -> copy.url() == null && copy.mail().date() == null);
        assertThat(found.skips()).hasSize(2).allMatch(skip -> skip.startsWith("t, line 1: read without its"));
    }

    @Test
    void saysWhereGhMayHaveLeftCommentsOut() {
        Found found = Found.in("i", issue(1, "a", Collections.nCopies(100, "b").toArray(String[]::new)));
        assertThat(found.ids()).hasSize(101);
        assertThat(found.skips())
                .singleElement()
                .asString()
                .contains("gh issue view https://github.com/example/mpi/issues/1");
    }

    @Test
    void anOversizedLineIsReportedAndItsNeighboursAreRead() {
        Found found =
                Found.in("t", LimitsTest.megabytes(exportLine(1) + "{\"body\":\"", "x", 52, "\"}\n" + exportLine(2)));
        assertThat(found.ids()).containsExactly("1@example.org", "2@example.org");
        assertThat(found.skips()).singleElement().asString().startsWith("t, line 2: past the limit of 50 MB");
    }

    @Test
    void aListNameIsMadeFitAndKeepsItsAccents() {
        String line = exportLine(1).replace("[\"ib\"]", "[\"Re\u0301seau\", \"HPC tickets/2026\"]");
        assertThat(Found.in("t", line).copies()).map(Copy::list).containsExactly("Réseau", "hpc-tickets-2026");
    }

    @Test
    void aMessageGivesNoAdviceForProgrammers() {
        assertThat(Found.in("t", "{\"body\": NaN}").skips())
                .containsExactly("t, line 1: bad JSON: Non-standard token 'NaN'");
    }

    @Test
    void otherJsonIsNotMail() {
        assertThat(Found.in("package.json", "{\"name\": \"a\"}").skips()).containsExactly("package.json: not mail");
    }
}
