package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.volume;

import java.nio.charset.Charset;
import java.util.List;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MboxTest {

    private static final String SEPARATOR = "From ann@example.org Mon Mar  2 09:15:00 2009\n";

    private static String mail(int n, String body) {
        return "From: ann@example.org\nTo: ib@example.org\nMessage-ID: <" + n + "@example.org>\n\n" + body + "\n";
    }

    private static List<String> bodies(String file) {
        Found found = Found.in("list", file);
        assertThat(found.skips()).isEmpty();
        return found.mails().stream().map(Mail::body).toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From ann@example.org Mon Mar  2 09:15:00 2009",
                "From ann at example.org  Mon Mar  2 09:15:00 2009",
                "From \"ann lee\"@example.org Mon Mar  2 09:15 2009",
                "From ann@example.org Mon Mar 02 09:15:00 +0000 2009",
                "From ann@example.org Mon Mar  2 09:15:00 MET DST 2009",
                "From ann@example.org  Mon, 2 Mar 2009 09:15:00 -0500 (EST)",
                "From ann@example.org Mon Mar  2 09:15:00 2009 remote from relay",
                "From ann@example.org Mon Mar  2 09:15:00 2009 ",
                "From ann@example.org\tMon Mar  2 09:15:00 2009",
                "From ann@example.org 2009-03-02T09:15:00Z",
                "From ann@example.org  Mon, 2 Mar 2009 09:15:00 Eastern Standard Time",
                "From ann@example.org Mon Mar  2 2009",
                "From - Mon Mar 02 09:15:00 2009",
                "From  Mon Mar  2 09:15:00 2009",
                "From mboxrd@z Thu Jan  1 00:00:00 1970",
                "From 0123456789abcdef0123456789abcdef01234567 Mon Sep 17 00:00:00 2001",
                "From MAILER-DAEMON",
                "From ann@example.org",
                "From ann",
                "From "
            })
    void splitsAtEveryWritersSeparatorEvenWithNoBlankLine(String line) {
        assertThat(bodies(line + "\n" + mail(1, "One") + line + "\n" + mail(2, "Two")))
                .containsExactly("One", "Two");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "From node 14 every probe times out.",
                "From the log at 09:15:00\nDate: is wrong on that node",
                "From here\nSubject: a\nand more",
                "From bo@example.org Mon Mar  2 09:15:00 2009\nis what the file starts with.",
                "From 0123456789abcdef0123456789abcdef01234567 Mon Sep 17 00:00:00 2001\nFrom: Bo <bo@example.org>\n"
                        + "Subject: [PATCH] fix\n\ndiff"
            })
    void keepsABodyLineThatStartsWithFrom(String text) {
        String body = "See:\n\n" + text;
        assertThat(bodies(SEPARATOR + mail(1, body) + "\n" + SEPARATOR + mail(2, "Two")))
                .containsExactly(body, "Two");
    }

    @Test
    void keepsARawMailThatWasPastedIntoAVolume() {
        String pasted = SEPARATOR + "Received: by mx\n" + mail(9, "Pasted");
        assertThat(Found.in("2009-March.txt", volume(1) + pasted + volume(2)).ids())
                .containsExactly("1@example.org", "2@example.org");
    }

    @Test
    void trustsAContentLengthOnlyWhereItIsRight() {
        String inner = SEPARATOR + mail(9, "Inner");
        String right = "Content-Length: " + inner.length() + "\n" + mail(1, inner);
        assertThat(bodies(SEPARATOR + right + SEPARATOR + mail(2, "Two"))).containsExactly(inner.strip(), "Two");
        String wrong = "Content-Length: 30\n" + mail(1, "One");
        assertThat(bodies(SEPARATOR + wrong + SEPARATOR + mail(2, "Two"))).containsExactly("One", "Two");
    }

    @Test
    void takesOneMarkOffEscapedLines() {
        assertThat(bodies(SEPARATOR + mail(1, ">From a\n>>From b\n> From c\nx >From d")))
                .containsExactly("From a\n>From b\n> From c\nx >From d");
        assertThat(Found.in("a.eml", mail(1, ">From a")).only().body()).isEqualTo(">From a");
    }

    @Test
    void tellsAnEscapeFromAQuotationInAVolume() {
        assertThat(bodies(volume(1) + ">From me.\n\n>She wrote\n>From her.\n").get(0))
                .endsWith("\nFrom me.\n\n>She wrote\n>From her.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\r\r\n"})
    void readsAnyLineEnds(String end) {
        assertThat(Found.in("v", volume(1, 2).replace("\n", end))).isEqualTo(Found.in("v", volume(1, 2)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsAFileWithAByteOrderMark(String charset) {
        assertThat(Found.in("v", ("\uFEFF" + volume(1, 2)).getBytes(Charset.forName(charset))))
                .isEqualTo(Found.in("v", volume(1, 2)));
    }

    @Test
    void splitsFilesThatWereJoinedWithTheirByteOrderMarks() {
        assertThat(Found.in("v", volume(1) + "\uFEFF" + volume(2))).isEqualTo(Found.in("v", volume(1, 2)));
    }

    @Test
    void splitsFilesThatWereJoinedWithoutALineEnd() {
        assertThat(Found.in("v", volume(1).strip() + volume(2))).isEqualTo(Found.in("v", volume(1, 2)));
    }

    @Test
    void saysSoWhereTextPrecedesTheFirstMail() {
        assertThat(bodies("\n\n" + volume(1))).hasSize(1);
        Found found = Found.in("v", "Archive of ib\n\n" + volume(1, 2));
        assertThat(found.copies()).hasSize(2);
        assertThat(found.skips()).containsExactly("v: text before the first mail");
    }

    @Test
    void readsAMailboxThatLacksItsFirstSeparator() {
        String file = mail(1, "One") + "\n" + SEPARATOR + mail(2, "Two");
        assertThat(bodies(file)).containsExactly("One", "Two");
        assertThat(Found.in("a.eml", file).copies()).hasSize(1);
        assertThat(Found.in("cur/1.host:2,S", file).copies()).hasSize(1);
    }

    @Test
    void readsMailWithNoBodyOrNoBlankLineBeforeIt() {
        String head = SEPARATOR + "From: ann@example.org\nSubject: up\n";
        assertThat(bodies(head + head + "\n" + head + "No blank line.\n" + head.strip()))
                .containsExactly("", "", "No blank line.", "");
    }

    @Test
    void readsAMailWhoseSeparatorIsFollowedByABlankLineOrAnEscapedCopy() {
        assertThat(bodies(SEPARATOR + ">" + SEPARATOR + mail(1, "One") + "\n" + SEPARATOR + "\n" + mail(2, "Two")))
                .containsExactly("One", "Two");
    }

    @Test
    void readsTheLayoutOfMailmanTwoPointZero() {
        Mail mail = Found.in("2001-May.txt", """
                From ann@example.org  Wed, 2 May 2001 09:15:00 -0500
                Date: Wed, 2 May 2001 09:15:00 -0500
                From: Ann Lee ann@example.org
                Subject: [ib] hello

                Text.
                """).only();
        assertThat(mail.author().name()).isEqualTo("Ann Lee");
        assertThat(mail.date()).isEqualTo("2001-05-02T14:15:00Z");
    }

    @Test
    void leavesOutTheRecordThatAnImapServerKeepsForItself() {
        String internal = """
                From MAILER-DAEMON Mon Mar  2 09:15:00 2009
                From: Mail System Internal Data <MAILER-DAEMON@example.org>
                Subject: DON'T DELETE THIS MESSAGE -- FOLDER INTERNAL DATA
                X-IMAP: 1 2

                Not a real message.

                """;
        Found found = Found.in("v", internal + volume(1));
        assertThat(found.ids()).containsExactly("1@example.org");
        assertThat(found.skips()).containsExactly("v, mail 1: a mail server's own record");
    }
}
