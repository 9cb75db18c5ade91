package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.indexLine;
import static org.fabriclore.archive.Fixtures.volume;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Mail;
import org.fabriclore.testing.Seeds;

/** What must hold for any bytes: the target for Jazzer, and for {@link ReaderPropertiesTest}. */
public final class ReaderFuzzer {

    private static final String MIME = """
            From ann@example.org Mon Mar  2 09:15:00 2009
            Received: by mx; Mon, 2 Mar 2009 10:15:41 +0100
            From: "Lee, Ann" =?utf-8?B?w4VzYQ==?= <ann@example.org>
            Date: 2 Mar 09 9.15 PM MET DST
            Subject: Re: [ib] =?iso-8859-1?Q?5_=B5s?=
            Message-ID: <2@example.org> (comment)
            References: <0@example.org>
            In-Reply-To: Message from Bo <bo@example.org> of "Monday" <1@example.org>
            List-Id: <ib.vger.kernel.org>
            Content-Length: 12
            """
            + MimeTest.multipart(
                    "mixed",
                    "b",
                    MimeTest.multipart(
                            "alternative",
                            "c",
                            "Content-Type: text/plain; format=flowed; delsp=yes; charset=gb2312\n\n> a \n>From b",
                            "Content-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n<p>a=3D<pre>b"),
                    "Content-Type: text/x-log; name*0*=utf-8''%C3%A5\nContent-Transfer-Encoding: base64\n\nbWx4NF8w",
                    "Content-Type: message/rfc822\n\nFrom: bo@example.org\n\nInner");

    private ReaderFuzzer() {}

    /** One file of each format, to mutate. */
    public static List<byte[]> seeds() {
        String stub =
                "-------------- next part --------------\nA non-text attachment was scrubbed...\nName: a\nURL: </a>\n";
        return Stream.of(
                        MIME,
                        MIME.substring(MIME.indexOf('\n') + 1),
                        volume(1) + stub + volume(2) + "--b\nContent-Type: text/plain\n\nText\n--b--\n",
                        Fixtures.pipermailPage(1),
                        Fixtures.indexOf(indexLine(1) + indexLine(1, 2)),
                        Fixtures.hypermailPage(1)
                                .replace("<br>", "<li>text/plain attachment: <a href=\"a%20\">a_at_b</a>"),
                        Fixtures.mhonarcPage(1).replace("INIT", "<a data-cfemail=\"013041\" href=\"msg1/a\">x</a>"),
                        Fixtures.mailArchivePage(
                                1,
                                "Re: down",
                                "<blockquote><tt>a </tt><tt>b\n</tt></blockquote><pre>c</pre>",
                                "<li><span class=subject><a href=msg1.html>a</a></span></li><li><ul><li class=tSliceCur></ul>"),
                        "From: Ann via ib <ib@example.org>\nMessage-ID: <3@example.org>\n"
                                + MimeTest.hyperKitty("a(a)b"),
                        Fixtures.exportLine(1) + Fixtures.exportLine(2),
                        "[" + Fixtures.issue(1, "a", "b", "c") + "," + Fixtures.issue(2, "d") + "]",
                        Fixtures.linksTo(
                                "../2009-April.txt.gz",
                                "../2009/04/index.php",
                                "https://lists.example.org/ib/%32009q1/#a"),
                        "> On Monday, Bo wrote:\n> -- \nOFED 1.4-rc3 on SLES 11, hca:ConnectX OR \"msi_x=0\"\nibv_create_qp failed: errno 12",
                        "[ib] down\n[Ann Lee]\n\nHello, is it up?\n\nThanks",
                        gzip(volume(1)),
                        Fixtures.tar(
                                Map.of("2009-March.txt", volume(1), "2009-March/thread.html", Fixtures.threadIndex(1))),
                        Fixtures.zip(Map.of("a.eml", MIME)))
                .map(Found::bytes)
                .toList();
    }

    public static void main(String[] args) throws IOException {
        Seeds.write(args[0], seeds());
    }

    /** The bytes are read beside a volume's text, so that pages and indexes have records to be matched with. */
    public static void fuzzerTestOneInput(byte[] bytes) {
        Found found = Found.in(Map.of("2009-March.txt", volume(1, 2), "2009-March/000001.html", bytes));
        assertThat(found.skips()).noneMatch(skip -> skip.contains(UnitReader.OWN_FAULT));
        assertThat(found.copies()).hasSizeGreaterThan(1);
        for (Copy copy : found.copies()) {
            Mail mail = copy.mail();
            assertThat(mail.messageId()).isNotEmpty().hasSizeLessThanOrEqualTo(500);
            assertThat(mail.references()).doesNotContain(mail.messageId(), "");
            assertThat(mail.messageId() + mail.subject() + mail.author()).doesNotContain("\n", "\r", "\0");
            assertThat(mail.body()).doesNotContain("\r", "\0");
            assertThat(Stream.concat(
                            Stream.of(copy.url()), mail.attachments().stream().map(Attachment::url)))
                    .allMatch(url -> url == null || url.matches("(?is)https?://.+"));
        }
    }
}
