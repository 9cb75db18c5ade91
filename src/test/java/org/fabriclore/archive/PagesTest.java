package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.hypermailPage;
import static org.fabriclore.archive.Fixtures.mhonarcPage;

import java.util.List;
import java.util.Map;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Copy.Fidelity;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hypermail, MHonArc, and pages that were saved as text. */
class PagesTest {

    private static final String BODY = "Port 1 stays in INIT.";

    private static Mail plain(String address) {
        return new Mail(
                "1@example.org",
                List.of(),
                "[ib] port 1 is down",
                new Author("Ann Lee", address),
                Fixtures.time(1),
                BODY,
                List.of());
    }

    @Test
    void readsHypermailAsSourceAndAsServed() {
        Copy source = Found.in("2009/03/0001.php", hypermailPage(1)).copy();
        assertThat(source).isEqualTo(new Copy(plain("ann@"), Fidelity.PAGE, "ib", Found.BASE + "2009/03/0001.php"));
        String served =
                hypermailPage(1).replaceFirst("<\\?.*", "<html><table><tr><td>Menu</td><td>") + "Footer</table>";
        assertThat(Found.in("2009/03/0001.php", served).copy()).isEqualTo(source);
    }

    @Test
    void keepsHypermailsLinesSpacingAndAttachments() {
        Mail mail = Found.in("2009/03/0001.php", hypermailPage(1).replace(BODY + "\n<br>", """
                <span class="quotelev1">&gt; it&#146;s down
                </span><br>
                <p>&nbsp;&nbsp;state:   INIT
                <br>
                root_at_login1
                <br>
                <pre>
                --
                error 12
                </pre>
                <hr><ul><li>text/plain attachment: <a href="../../att-0001/dmesg.txt">the log</a></ul>
                """))
                .only();
        assertThat(mail.body()).isEqualTo("> it’s down\n\n  state:   INIT\nroot@login1\n--\nerror 12");
        assertThat(mail.attachments())
                .containsExactly(new Attachment("dmesg.txt", Found.BASE + "att-0001/dmesg.txt", null));
    }

    @Test
    void restoresOnlyAddressesAndNotNamesFromCode() {
        String text = "MPI_File_write_at_all fails for root_at_login1, ann_at_[hidden] and bo_at_example.org";
        assertThat(Found.in("0001.php", hypermailPage(1).replace(BODY, text))
                        .only()
                        .body())
                .isEqualTo("MPI_File_write_at_all fails for root@login1, ann@[hidden] and bo@example.org");
    }

    @ParameterizedTest
    @CsvSource({"0_at_example.org, 0@example.org", "[ib] port 1 is down, ''"})
    void takesHypermailsParentUnlessItIsASubject(String field, String parent) {
        String page = hypermailPage(1).replace("<!-- id=", "<!-- inreplyto=\"" + field + "\" -->\n<!-- id=");
        assertThat(String.join("", Found.in("0001.html", page).only().references()))
                .isEqualTo(parent);
    }

    @Test
    void readsMhonarc() {
        assertThat(Found.in("msg00001.html", mhonarcPage(1)).only()).isEqualTo(plain("ann@example.org"));
        String reply = mhonarcPage(1)
                .replace("<!--X-Head-End", "<!--X-Reference: a&#45;1@x -->\n<!--X-Reference: b@x -->\n<!--X-Head-End");
        assertThat(Found.in("msg00001.html", reply).only().references()).containsExactly("a-1@x", "b@x");
    }

    @Test
    void readsMailArchiveCom() {
        Mail mail = Found.in("msg00001.html", """
                <html><div class="msgHead"><h1><span class="subject"><a>[ib] port 1 is down</a></span></h1>
                <span class="sender"><a>Ann Lee</a></span> <span class="date">Mon, 02 Mar 2009 01:16:01 -0800</span></div>
                <div itemprop="articleBody" class="msgBody"><!--X-Body-of-Message--><pre>Port 1 stays in INIT.</pre></div>
                <div class="footer"><ul><li>Home</li><li><a data-cfemail="0130416479606c716d642f6e7366">[email protected]</a>
                </li></ul></div></html>
                """).only();
        assertThat(mail).isEqualTo(plain(""));
    }

    @Test
    void readsAPageThatWasSavedAsText() {
        Copy copy = Found.in("saved.txt", """
                [ib] port 1 is down
                Ann Lee ann at example.org
                Mon Mar 2 01:16:01 PST 2009

                Previous message: [ib] other
                Messages sorted by: [ date ] [ thread ]
                Port 1 stays in INIT.
                More information about the ib mailing list
                """).copy();
        assertThat(copy.list()).isEqualTo("ib");
        assertThat(copy.mail())
                .usingRecursiveComparison()
                .ignoringFields("messageId")
                .isEqualTo(plain("ann@example.org"));
    }

    @Test
    void savedTextIsTheSameMailHoweverItWasCopied() {
        String text = "[ib] port 1 is down\n[Ann Lee]\n\n" + "Is the café port up? ".repeat(20);
        Found clean = Found.in("a", text);
        assertThat(Found.in("a", text.replace(' ', '\u00a0'))).isEqualTo(clean);
        assertThat(Found.in("a", text + "\0")).isEqualTo(clean);
        assertThat(Found.in("a", text.replace("é", "e\u0301")).ids()).hasSize(1).isEqualTo(clean.ids());
    }

    @Test
    void whatSavedTextDoesNotSayStaysUnknown() {
        Mail headed = Found.in("a", "[ib] port 1 is down\n[Ann Lee]\n\n" + BODY).only();
        assertThat(headed.author().name()).isEqualTo("Ann Lee");
        assertThat(headed.date()).isNull();
        String oneLine = "On 2-Mar-09, Bo wrote: > Is it up? No. Thanks.";
        Mail bare = Found.in("b", oneLine).only();
        assertThat(bare).isEqualTo(new Mail(bare.messageId(), List.of(), "", Author.UNKNOWN, null, oneLine, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            README.txt | Hello, is this mail? Thanks
            notes.txt  | Buy cables.
            index.html | <html>Hello, is this mail?</html>
            ib.conf    | Name: ib0
            """)
    void otherDocumentsAreNotMail(String name, String content) {
        assertThat(Found.in(name, content)).isEqualTo(new Found(List.of(), List.of(name + ": not mail")));
    }

    @Test
    void aListIsNotTheAuthorOnAnyPage() {
        assertThat(List.of(
                        hypermailPage(1),
                        Fixtures.pipermailPage(1),
                        mhonarcPage(1).replace("Zrr", "Zrr ivn vo")))
                .map(page -> Found.in("1.html", page.replace("Ann Lee", "Ann Lee via ib"))
                        .only()
                        .author())
                .containsOnly(new Author("Ann Lee", ""));
    }

    @Test
    void theIndexesAndAttachmentsBesideOpenMpisPagesAreNotMail() {
        String index =
                "<? include(\"index-header.inc\"); ?>\n<ul><li><a href=\"0001.php\">Bo wrote: is it up?</a></ul>";
        Found found = Found.in(Map.of(
                "2009/03/0001.php",
                hypermailPage(1),
                "2009/03/date.php",
                index,
                "include/msg-header.inc",
                "Hello, is this mail? Thanks",
                "att-0001/attachment",
                "Hello, is this mail? Thanks",
                "att-0001/fix.patch",
                Fixtures.volume(2)));
        assertThat(found.ids()).containsExactly("1@example.org");
        assertThat(found.skips()).hasSize(4).contains("att-0001/fix.patch: attachment of an archived mail");
    }
}
