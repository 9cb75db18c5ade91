package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Base64;
import java.util.stream.Collectors;
import org.fabriclore.mail.Attachment;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MimeTest {

    private static final String HEAD = "From: ann@example.org\nMessage-ID: <1@example.org>\n";

    /** Each character stands for one byte. */
    private static Mail mail(String rest) {
        return Found.in("a.eml", (HEAD + rest).getBytes(ISO_8859_1)).only();
    }

    static String multipart(String kind, String boundary, String... parts) {
        return "Content-Type: multipart/" + kind + "; boundary=\"" + boundary + "\"\n\nPreamble\n"
                + Arrays.stream(parts)
                        .map(part -> "--" + boundary + "\n" + part + "\n")
                        .collect(Collectors.joining())
                + "--" + boundary + "--\n";
    }

    private static String base64(String text) {
        return Base64.getMimeEncoder().encodeToString(text.getBytes(UTF_8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            utf-8          | UTF-8        | Größe – 5 µs
            "UTF8"         | UTF-8        | Größe – 5 µs
            us-ascii       | UTF-8        | Größe – 5 µs
            iso-8859-1     | UTF-8        | Größe – 5 µs
            iso-8859-15    | UTF-8        | Größe – 5 µs
            iso-8859-2     | UTF-8        | Łódź – 5 µs
            x-unknown      | UTF-8        | Größe – 5 µs
            iso-8859-1     | windows-1252 | “Größe” – 5 €
            utf-8          | windows-1252 | Die Größe ändert sich
            us-ascii       | windows-1252 | It’s 5 µs
            default        | windows-1252 | Die Größe ändert sich
            iso-8859-2     | ISO-8859-2   | Łódź
            koi8-r         | KOI8-R       | Порт не работает
            cp1251         | windows-1251 | Порт не работает, помогите пожалуйста
            gb2312         | GBK          | 網卡無法啟動
            gb2312         | UTF-8        | 网卡无法启动
            gb2312         | GBK          | 毛平
            ks_c_5601-1987 | x-windows-949 | 똠 포트
            shift_jis      | windows-31j  | ① ポート
            iso-2022-jp    | ISO-2022-JP  | ポート
            """)
    void readsABodyWhateverItsLabelSays(String label, String charset, String text) {
        String bytes = new String(text.getBytes(Charset.forName(charset)), ISO_8859_1);
        assertThat(mail("Content-Type: text/plain; charset=" + label + "\n\n" + bytes)
                        .body())
                .isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, Größe – 5 µs", "windows-1252, Søren Bäck", "KOI8-R, Порт не работает после обновления"})
    void detectsACharsetThatIsNotDeclared(String charset, String text) {
        assertThat(mail("\n" + new String(text.getBytes(Charset.forName(charset)), ISO_8859_1))
                        .body())
                .isEqualTo(text);
    }

    @Test
    void aTerminalsEscapesAreNotTakenForJapanese() {
        assertThat(mail("\nFAILED\033(B\033[m at once").body()).isEqualTo("FAILED\033(B\033[m at once");
    }

    @Test
    void oneBrokenCharacterDoesNotSpoilTheOthers() {
        assertThat(mail("Content-Type: text/plain; charset=utf-8\n\n5 Âµs Â").body())
                .isEqualTo("5 µs \uFFFD");
    }

    @Test
    void readsEightBitHeadersInTheCharsetOfTheBody() {
        String subject = new String("Порт".getBytes(Charset.forName("KOI8-R")), ISO_8859_1);
        assertThat(mail("Subject: " + subject + "\nContent-Type: text/plain; charset=koi8-r\n\nx")
                        .subject())
                .isEqualTo("Порт");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Quoted-Printable | msi_x=3D0 is s=\\net   | msi_x=0 is set
            quoted-printable | msi_x=0 and a=zz       | msi_x=0 and a=zz
            BASE64           | bXNpX3g9\\nMA==        | msi_x=0
            base64           | bXNpX3g9MA             | msi_x=0
            base64           | bXNp\\nX3g9MA==\\n-- \\nib mailing list | msi_x=0\\n-- \\nib mailing list
            base64           | bXNpX3g9\\n___\\nib mailing list | msi_x=\\n___\\nib mailing list
            base64           | Not encoded at all.    | Not encoded at all.
            8-bit            | msi_x=3D               | msi_x=3D
            """)
    void undoesTheTransferEncoding(String encoding, String sent, String text) {
        assertThat(mail("Content-Transfer-Encoding: " + encoding + "\n\n" + sent.translateEscapes() + "\n")
                        .body())
                .isEqualTo(text.translateEscapes());
    }

    @Test
    void joinsFlowedLinesWithinOneDepthOfQuoting() {
        assertThat(mail("Content-Type: text/plain; format=Flowed\n\n> one \n> two \nthree \nfour\n >five\n-- \nAnn\n")
                        .body())
                .isEqualTo("> one two \nthree four\n>five\n-- \nAnn");
    }

    @Test
    void prefersPlainTextUnlessItIsEmpty() {
        String html = "Content-Type: text/html\n\n<p>Rich</p>";
        assertThat(mail(multipart("alternative", "b", html, "\nPlain")).body()).isEqualTo("Plain");
        assertThat(mail(multipart("alternative", "b", "\n ", html)).body()).isEqualTo("Rich");
    }

    @Test
    void keepsTheLinesQuotesAndLogsOfHtml() {
        String html = "<style>p{}</style><div>a\n &lt;b&gt;<br>c</div><blockquote>q</blockquote><pre>x   y\n z</pre>";
        assertThat(mail("Content-Type: text/html\n\n" + html).body()).isEqualTo("a <b>\nc\n> q\nx   y\n z");
    }

    @Test
    void readsTextAttachmentsAndNamesTheOthers() {
        Mail mail = mail(multipart(
                "mixed",
                "b",
                "\nSee the log.",
                "Content-Type: application/octet-stream; name=\"C:\\\\tmp\\\\devinfo\"\n"
                        + "Content-Transfer-Encoding: base64\n\n" + base64("hca_id: mlx4_0\r\n"),
                "Content-Type: image/png\nContent-Disposition: attachment; filename*0*=utf-8''%C3%A5; filename*1=.png\n\nx",
                "Content-Type: application/pgp-signature\n\nsigned",
                "\nList footer"));
        assertThat(mail.body()).isEqualTo("See the log.\n\nList footer");
        assertThat(mail.attachments())
                .containsExactly(
                        new Attachment("devinfo", null, "hca_id: mlx4_0"), new Attachment("å.png", null, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            name="ann's and bo's.log"                  | ann's and bo's.log
            name=a.log; name*=iso-8859-1'sv'%E5.log    | å.log
            name*0*=utf-8''%C3; name*1*=%A5.log        | å.log
            name*0="long "; name*1=name.log            | long name.log
            """)
    void namesAnAttachment(String parameters, String name) {
        assertThat(mail("Content-Type: image/png; " + parameters + "\n\nx").attachments())
                .containsExactly(new Attachment(name, null, null));
    }

    @Test
    void showsAForwardedMailWithinTheText() {
        String inner = "Content-Type: message/rfc822\n\nFrom: bo@example.org\nSubject: down\n\nPort 2.";
        assertThat(mail(multipart("mixed", "b", "\nFYI", inner)).body())
                .isEqualTo(
                        "FYI\n\n---------- Forwarded message ----------\nFrom: bo@example.org\nSubject: down\n\nPort 2.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nText.\n",
                "Content-Type: multipart/mixed; boundary=b\n\nText.\n",
                "Content-Type: multipart/mixed; boundary=b\n\nText.\n--b--\n",
                "Content-Type: multipart/mixed\n\nText.\n",
                "Content-Type: multipart/mixed; boundary=a\n\n--b\nContent-Type: text/plain\n\nText.\n--b--\n",
                "Content-Type: multipart/mixed; boundary=--=_b\n\n----=_b\nText.\n----=_b--\n",
                "Content-Type: text\n\nText.",
                "Content-Type: TEXT/PLAIN charset=utf-8\n\nText.",
                "Content-Type: ;;\n\nText.",
                "Content-Type: text/plain\nContent-Disposition: attachment\n\nText.",
                "Content-Type: application/pgp; format=text\n\nText.",
                "\nTe\0xt."
            })
    void findsTheTextOfBrokenMime(String rest) {
        assertThat(mail(rest).body()).startsWith("Text.").doesNotContain("Content-");
    }

    static String hyperKitty(String text) {
        return multipart(
                "mixed",
                "===============1234567890123456789==",
                "Content-Type: text/plain\n\n" + text,
                "Content-Type: text/html\nContent-Disposition: attachment; filename=attachment.html\n\n<p>Rich</p>");
    }

    @Test
    void restoresTheAtSignsOfAHyperKittyExportOnly() {
        String text = "[root(a)node1 ~]# echo sizeof(a)-1, see (a)bove; ann.lee(a)example.org";
        Mail exported = mail(hyperKitty(text));
        assertThat(exported.body()).isEqualTo("[root@node1 ~]# echo sizeof(a)-1, see (a)bove; ann.lee@example.org");
        assertThat(exported.attachments()).isEmpty();
        assertThat(mail("Received: by mx\n" + hyperKitty(text)).body()).isEqualTo(text);
    }

    @Test
    void anHtmlOnlyMailFromHyperKittyHasItsText() {
        assertThat(mail(hyperKitty("")).body()).isEqualTo("Rich");
    }
}
