package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.mailArchivePage;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Mail;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pages of mail-archive.com. */
class MailArchiveTest {

    @TempDir
    private Path folder;

    /** In a tree, a digit is a link to that page, {@code *} is this mail, and parentheses are a list. */
    private static String page(int n, String subject, String body, String tree) {
        String items = tree.replaceAll("\\d", "<span class=\"subject\"><a href=\"msg0000$0.html\">x</a></span>")
                .replace("*", "<li class=\"tSliceCur\"><span class=\"subject\">x</span></li>")
                .replace("(", "<ul>")
                .replace(")", "</ul>");
        return mailArchivePage(n, subject, body, items);
    }

    private List<JsonNode> ingest(String list, String name, String page) throws IOException {
        TestHome home = new TestHome(folder);
        home.run("ingest", Files.writeString(folder.resolve(name), page).toString(), "--list", list)
                .text();
        return home.run("export").jsonLines();
    }

    private static List<String> shapes(List<JsonNode> mails) {
        return mails.stream()
                .map(mail -> mail.get("message_id").asText().charAt(0) + "<"
                        + mail.get("parent_id").asText("-").charAt(0))
                .sorted()
                .toList();
    }

    @Test
    void keepsQuotesParagraphsAndLogs() {
        String body =
                "<blockquote><blockquote><tt>Is it\n</tt><tt>up?\n</tt></blockquote><pre>\nNo.\n</pre></blockquote>"
                        + "<tt>It is up, yet </tt><tt>the job waits.\n</tt><pre>\n\n  state:   INIT\n</pre><tt>Why?\n</tt>";
        Mail mail = Found.in("msg00001.html", page(1, "down", body, "*")).only();
        assertThat(mail.body()).isEqualTo(">> Is it up?\n> No.\nIt is up, yet the job waits.\n\n  state:   INIT\nWhy?");
        assertThat(mail.messageId()).isEqualTo("1@example.org");
        assertThat(mail.author()).isEqualTo(new Author("Ann Lee (alee)", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            *<li>(<li>2</li>)</li>                                   | ''
            <li>1(<li>2</li><li>3(*)</li>)</li>                      | 1 3
            <li>1</li><li>(<li>2</li><li>(<li>3</li>)</li>*)</li>    | 1
            <li>1</li><li>(<li>2</li><li>(*)</li>)</li>              | 1 2
            <li>1(<li>2</li><li><em>Not available</em>(*)</li>)</li> | 1
            <li>(*)</li>                                             | ''
            """)
    void findsTheAncestorsInEitherKindOfTree(String tree, String ancestors) {
        assertThat(Found.in("msg00009.html", page(9, "down", "Text.", tree))
                        .copy()
                        .position()
                        .ancestors())
                .map(name -> name.replace(Found.BASE + "msg0000", "").replace(".html", ""))
                .isEqualTo(ancestors.isEmpty() ? List.of() : List.of(ancestors.split(" ")));
    }

    @Test
    void aPageThatIsCutBeforeItsIdIsReported() {
        String page = page(1, "down", "<pre>Port 1 stays in INIT.</pre>", "*");
        assertThat(Found.in("msg00001.html", page.substring(0, page.indexOf("INIT")))
                        .skips())
                .containsExactly("msg00001.html: cut off before its end");
    }

    @Test
    void aReplyFindsAParentThatArrivesLaterAndOnlyOnItsOwnList() throws IOException {
        ingest("devel", "msg00001.html", page(7, "cables", "Which cable?", "*"));
        assertThat(shapes(ingest("users", "msg00003.html", page(3, "memlock", "Raise it.", "<li>1(*)</li>"))))
                .containsExactly("3<-", "7<-");
        ingest("users", "msg00002.html", page(2, "hang", "<blockquote>$ mpirun</blockquote>Mine too.", "*"));
        assertThat(shapes(ingest("users", "msg00001.html", page(1, "hang", "It hangs.", "*"))))
                .containsExactly("1<-", "2<-", "3<1", "7<-");
    }

    @Test
    void mailThatHypermailHoldsTooAppearsOnceAndKeepsItsLaterReplies() throws IOException {
        ingest("users", "0001.php", Fixtures.hypermailPage(1));
        ingest("users", "msg00001.html", page(1, "[ib] port 1 is down", "Its HTML form says other words.", "*"));
        List<JsonNode> mails = ingest("users", "msg00002.html", page(2, "cable", "Replace it.", "<li>1(*)</li>"));
        assertThat(shapes(mails)).containsExactly("1<-", "2<1");
        assertThat(mails.get(0).get("body").asText()).isEqualTo("Port 1 stays in INIT.");
    }
}
