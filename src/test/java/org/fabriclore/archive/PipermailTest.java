package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.indexLine;
import static org.fabriclore.archive.Fixtures.indexOf;
import static org.fabriclore.archive.Fixtures.pipermailPage;
import static org.fabriclore.archive.Fixtures.threadIndex;
import static org.fabriclore.archive.Fixtures.volume;

import java.util.List;
import java.util.Map;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;

class PipermailTest {

    private static final String TEXT = "2009-March.txt";
    private static final String INDEX = "2009-March/thread.html";

    private static String page(int n) {
        return "2009-March/%06d.html".formatted(n);
    }

    /** As Mailman wrote it before 2.1.10: the link has the parent's id, and the page has none of its own. */
    private static String oldPage(int n, String parent) {
        return pipermailPage(n).replaceFirst("Subject=Re[^\"]*", "Subject=port&In-Reply-To=" + parent);
    }

    private static List<String> links(Found found) {
        return found.copies().stream()
                .map(copy -> copy.mail().messageId().charAt(0) + " "
                        + String.valueOf(copy.url()).replace(Found.BASE + "2009-March/", ""))
                .toList();
    }

    @Test
    void aTreeGivesEachMailOnceWithItsPage() {
        Found found = Found.in(Map.of(
                TEXT,
                volume(1, 2),
                TEXT + ".gz",
                gzip(volume(1)),
                page(1),
                pipermailPage(1),
                page(2),
                pipermailPage(2),
                page(3),
                pipermailPage(3)));
        assertThat(links(found)).containsExactly("1 000001.html", "2 000002.html", "3 000003.html");
        assertThat(found.skips()).isEmpty();
    }

    @Test
    void aPageAloneGivesTheSameMailAsItsRecord() {
        assertThat(Found.in(page(1), pipermailPage(1)).only())
                .isEqualTo(Found.in(TEXT, volume(1)).only());
    }

    @Test
    void anOddIdIsTheSameOnAPageThatDropsItsBrackets() {
        Found found = Found.in(Map.of(
                TEXT,
                volume(1).replace(".org>", ".org,>"),
                page(1),
                pipermailPage(1).replace("%3C", "").replace("%3E", "%2C")));
        assertThat(found.only().messageId()).isEqualTo("1@example.org,");
    }

    @Test
    void anOldPagesLinkNamesItsParent() {
        Mail mail = Found.in(page(2), oldPage(2, "1%40example.org")).only();
        assertThat(mail.references()).containsExactly("1@example.org");
        assertThat(mail.messageId()).endsWith("@fabriclore.invalid");
    }

    @Test
    void oldPagesFindTheirRecordsEvenWhereOneIsMissing() {
        Found found = Found.in(Map.of(TEXT, volume(1, 2, 3), page(1), oldPage(1, ""), page(3), oldPage(3, "")));
        assertThat(links(found)).containsExactly("1 000001.html", "2 null", "3 000003.html");
    }

    @Test
    void aRecordIsNotLinkedToAnotherMailsPageByPosition() {
        assertThat(links(Found.in(Map.of(TEXT, volume(1, 2), INDEX, threadIndex(1, 7)))))
                .containsExactly("1 000001.html", "2 null");
    }

    @Test
    void pagesTakeTheirParentsFromTheThreadIndex() {
        Found found = Found.in(Map.of(
                INDEX,
                indexOf(indexLine(1) + indexLine(1, 2) + indexLine(1, 2, 4) + indexLine(1, 3)),
                page(2),
                pipermailPage(2),
                page(1),
                pipermailPage(1),
                page(3),
                pipermailPage(3),
                page(4),
                pipermailPage(4)));
        assertThat(found.mails())
                .map(mail -> String.join("", mail.references()))
                .containsExactly("", "1@example.org", "1@example.org", "2@example.org");
    }

    @Test
    void thePageGivesBackWhatTheTextTurnedIntoQuestionMarks() {
        Found found = Found.in(Map.of(
                TEXT,
                volume(1).replace("INIT", "?NIT"),
                page(1),
                pipermailPage(1).replace("INIT", "&#205;NIT")));
        assertThat(found.only().body()).isEqualTo("Port 1 stays in ÍNIT.");
    }

    @Test
    void stubsBecomeLinksAndLeaveTheText() {
        Mail mail = Found.in(TEXT, volume(1) + """
                -------------- next part --------------
                A non-text attachment was scrubbed...
                Name: dmesg.txt
                Type: text/x-log
                Size: 120 bytes
                Desc: not available
                Url : http://example.org/a/dmesg.bin
                -------------- next part --------------
                An HTML attachment was scrubbed...
                URL: </pipermail/a/attachment.html>
                -------------- next part --------------
                Skipped content of type multipart/alternative-------------- next part --------------
                An inline patch.
                """).only();
        assertThat(mail.body()).matches("Port 1 stays in INIT.\n+An inline patch.");
        assertThat(mail.attachments())
                .containsExactly(
                        new Attachment("dmesg.txt", "http://example.org/a/dmesg.bin", null),
                        new Attachment(
                                "attachment.html", "https://lists.example.org/pipermail/a/attachment.html", null));
    }

    @Test
    void aMailWhoseWholeTextWasScrubbedSaysSo() {
        String notice = "An HTML attachment was scrubbed...";
        Mail mail = Found.in(TEXT, volume(1).replace("Port 1 stays in INIT.", notice + "\nURL: <http://example.org/a>"))
                .only();
        assertThat(mail.body()).isEqualTo(notice);
        assertThat(mail.attachments()).hasSize(1);
    }

    @Test
    void decodesMimeThatMailmanLeftInTheText() {
        String parts = """
                This is a multi-part message in MIME format.
                --=-b
                Content-Type: text/plain
                Content-Transfer-Encoding: quoted-printable

                Set msi_x=3D0, Å.
                --=-b
                Content-Type: text/plain; name=log
                Content-Transfer-Encoding: base64

                bWx4NF8w
                --=-b--
                Footer
                """;
        String body = "Port 1 stays in INIT.\n";
        for (String file : List.of(volume(1), pipermailPage(1))) {
            Mail mail = Found.in("a", file.replace(body, parts)).only();
            assertThat(mail.body()).isEqualTo("Set msi_x=0, Å.\n\nFooter");
            assertThat(mail.attachments()).containsExactly(new Attachment("log", null, "mlx4_0"));
        }
    }

    @Test
    void aPageKeepsItsQuotesAndSpacingAndLosesItsMarkup() {
        String body = "&gt;<i> ask\n</I>a   b <A HREF=\"x\">ann at example.org</A><script>x()</script>";
        assertThat(Found.in(page(1), pipermailPage(1).replace("Port 1 stays in INIT.", body))
                        .only()
                        .body())
                .isEqualTo("> ask\na   b ann at example.org");
    }

    @Test
    void aPageThatABrowserSavedIsStillRead() {
        String saved = org.jsoup.Jsoup.parse(pipermailPage(1)).outerHtml();
        assertThat(Found.in("saved.html", saved).only())
                .isEqualTo(Found.in(TEXT, volume(1)).only());
    }

    @Test
    void aCutOffPageIsReportedAndTheRestIsRead() {
        Found found =
                Found.in(Map.of(page(1), pipermailPage(1).replaceFirst("(?s)INIT.*", ""), page(2), pipermailPage(2)));
        assertThat(found.skips()).containsExactly(page(1) + ": cut off before its end");
        assertThat(found.ids()).containsExactly("2@example.org");
    }
}
