package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Digests;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a mail's header fields come to. */
class HeadersTest {

    private static Copy copy(String fields) {
        return Found.in("a.eml", fields + "\nTo: ib@example.org\nReceived: by mx.example.org\n\nText.\n")
                .copy();
    }

    private static Mail mail(String fields) {
        return copy(fields).mail();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann Lee <ann@example.org>                        | Ann Lee         | ann@example.org
            "Lee, Ann" <ann@example.org>                     | Lee, Ann        | ann@example.org
            Lee, Ann <ann@example.org>                       | Lee, Ann        | ann@example.org
            "Ann \\"Al\\" Lee" <ann@example.org>             | Ann "Al" Lee    | ann@example.org
            "'Ann Lee'" <ann@example.org>                    | Ann Lee         | ann@example.org
            Ann Lee <ann@example.org>, Bo <bo@example.org>   | Ann Lee         | ann@example.org
            Ann Lee <ann@example.org                         | Ann Lee         | ann@example.org
            Ann Lee ann@example.org                          | Ann Lee         | ann@example.org
            Ann Lee [mailto:ann@example.org]                 | Ann Lee         | ann@example.org
            ann@example.org (Ann Lee)                        | Ann Lee         | ann@example.org
            <ann@example.org> (Ann Lee)                      | Ann Lee         | ann@example.org
            ann at example.org (Ann (HPC) Lee)               | Ann (HPC) Lee   | ann@example.org
            ann at example.org (Ann Lee <ann at example.org>) | Ann Lee        | ann@example.org
            ann at example.org (ann at example.org)          | ann             | ann@example.org
            ann at example.org ()                            | ann             | ann@example.org
            ann en example.org (Ann Lee)                     | Ann Lee         | ann@example.org
            ann在example.org (Ann Lee)                       | Ann Lee         | ann@example.org
            ann@example.org                                  | ann             | ann@example.org
            "ann@example.org" <ann@example.org>              | ann             | ann@example.org
            =?utf-8?Q?Lee=2C_=C3=85sa?= <asa@example.org>    | Lee, Åsa        | asa@example.org
            "=?iso-8859-1?Q?=C5sa?=" <asa@example.org>       | Åsa             | asa@example.org
            asa at example.org (=?utf-8?B?w4VzYQ==?= Lee)    | Åsa Lee         | asa@example.org
            =?utf-8?Q?=C3=85sa_=3Casa@example.org=3E?=       | Åsa             | asa@example.org
            Ann Lee                                          | Ann Lee         | ``
            """)
    void namesTheAuthor(String field, String name, String address) {
        assertThat(mail("From: " + field).author()).isEqualTo(new Author(name, address));
    }

    @Test
    void findsTheAuthorBehindAListThatSendsInItsOwnName() {
        assertThat(mail("From: Ann Lee via ib <ib@example.org>\nReply-To: <ann@example.org>")
                        .author())
                .isEqualTo(new Author("Ann Lee", "ann@example.org"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Ann Lee via users <us...@lists.example.org>            | X-No: reply               | ``
            Ann Lee via users                                      | X-No: reply               | ``
            "'Ann Lee' via Open MPI users" <users@example.org>     | Reply-To: users@example.org | ``
            Ann Lee via B4 Relay <devnull+ann@example.org>         | Reply-To: ann@example.org | ann@example.org
            """)
    void aRelayIsNotTheAuthor(String from, String replyTo, String address) {
        assertThat(mail("Message-ID: <1@example.org>\nFrom: " + from + "\n" + replyTo)
                        .author())
                .isEqualTo(new Author("Ann Lee", address));
    }

    @Test
    void aRelayedMailWithoutAnIdKeepsItsPermalink() {
        Mail mail = mail("From: Ann Lee via B4 Relay <devnull@example.org>");
        assertThat(mail.author().name()).isEqualTo("Ann Lee");
        assertThat(mail.messageId()).startsWith(Digests.hex("\nAnn Lee via B4 Relay\nnull\nText.", 24));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "5 µs late",
                "5 µs\n late",
                "5 µs\r\n\tlate",
                "\n 5 µs late",
                "5 µs\nlate",
                "=?UTF-8?Q?5_=C2=B5s_late?=",
                "=?utf-8?q?5 =c2=b5s late?=",
                "=?utf8?B?NSDCtXMgbGF0ZQ?=",
                "=?utf-8?Q?5_=C2?=\n =?UTF-8?Q?=B5s_late?=",
                "=?utf-8?B?NSDC?= =?utf-8?B?tXMgbGF0ZQ==?=",
                "=?utf-8?B?NSA=?==?iso-8859-1?Q?=B5s?= late",
                "=?utf-8?B?NSDCtXMg\n bGF0ZQ==?=",
                "5 =?iso-8859-1?Q?=B5?=s late",
                "=?iso-8859-1?Q?5_=C2=B5s_late?=",
                "=?utf-8?Q?5_=B5s_late?=",
                "=?us-ascii?Q?5_=B5s_late?=",
                "=?unknown-8bit?Q?5_=B5s_late?=",
                "=?utf-8*en?Q?5_=C2=B5s_late?=",
                "=?utf-8?Q??= 5 µs late",
                "=?utf-8?Q?5_=C2=B5s=0Alate?="
            })
    void decodesAndUnfoldsTheSubject(String field) {
        assertThat(mail("Subject: " + field).subject()).isEqualTo("5 µs late");
    }

    @Test
    void leavesWhatOnlyLooksEncoded() {
        assertThat(mail("Subject: is x=? or y=?z?").subject()).isEqualTo("is x=? or y=?z?");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Message-ID: <1@example.org>",
                "MESSAGE-ID:<1@example.org>",
                "Message-Id : <1@example.org> (added by <postmaster@example.org>)",
                "Message-ID: (added by <postmaster@example.org>) <1@example.org>",
                "Message-ID:\n\t<1@example.org>",
                "Message-ID: 1@example.org",
                "Message-ID: <1@example.org",
                "Message-ID: <<1@example.org>>",
                "Message-ID: < 1@example.org >",
                "Message-ID: <1@exam\n ple.org>",
                "Message-ID: <1 at example.org>",
                "Message-ID: =?utf-8?Q?=3C1=40example=2Eorg=3E?=",
                "Message-ID:\nMessage-ID: <1@example.org>\nMessage-ID: <2@example.org>"
            })
    void findsTheMessageId(String fields) {
        assertThat(mail(fields).messageId()).isEqualTo("1@example.org");
    }

    @ParameterizedTest
    @ValueSource(strings = {"X-No: id", "Message-ID:", "Message-ID: <>", "Message-ID: < >", "Message-ID: <@>"})
    void derivesAMissingIdFromTheContent(String field) {
        String id = mail(field + "\nSubject: one").messageId();
        assertThat(id).isEqualTo(mail("Subject: one\r").messageId()).endsWith("@fabriclore.invalid");
        assertThat(id).isNotEqualTo(mail(field + "\nSubject: two").messageId());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <1@x> <2@x>        | <2@x>                                              | 1@x 2@x
            <1@x>,<2@x>        | ``                                                 | 1@x 2@x
            <1@x><2@x><1@x>    | <2@x>                                              | 1@x 2@x
            <2@x> <1@x>        | <2@x>                                              | 1@x 2@x
            <1@x> <2@          | <3@x>                                              | 1@x 3@x
            <1@x <2@x>         | ``                                                 | 1@x 2@x
            <1@x> 2@x          | ``                                                 | 1@x 2@x
            1@x 2@x            | 2@x                                                | 1@x 2@x
            <1@x> <own@x>      | <own@x>                                            | 1@x
            <> <1@x>           | <>                                                 | 1@x
            ``                 | 1@x (Ann's message of Monday)                      | 1@x
            ``                 | <1@x>; from ann@x on Mon, Mar 02, 2009             | 1@x
            ``                 | <1@x> from "Ann Lee" <ann@x> at Mar 2, 2009        | 1@x
            ``                 | <1@x> (message from Ann <ann@x> on Mon, 2 Mar)     | 1@x
            ``                 | Message from Ann <ann@x> of "Mon, 2 Mar" <1@x>     | 1@x
            ``                 | Message from Ann2 <ann@x> of "Mon, 2 Mar" <1@x>    | 1@x
            ``                 | Ann Lee <ann@x>'s message of "Mon, 2 Mar" <1@x>    | 1@x
            ``                 | Your message of "Mon, 02 Mar 2009 09:15." <1@x>    | 1@x
            ``                 | Message from ann@x of Monday                       | ``
            ``                 | =?utf-8?Q?=3C1=40x=3E?=                            | 1@x
            """)
    void listsTheAncestorsWithTheParentLast(String references, String inReplyTo, String ancestors) {
        Mail mail = mail("Message-ID: <own@x>\nReferences: " + references + "\nIn-Reply-To: " + inReplyTo);
        assertThat(String.join(" ", mail.references())).isEqualTo(ancestors);
    }

    @Test
    void keepsTheRootAndTheParentOfAnEndlessReferencesField() {
        String ids = IntStream.range(0, 9000)
                .mapToObj(n -> " <" + n + "@example.org>")
                .collect(Collectors.joining());
        assertThat(mail("References:" + ids).references())
                .hasSize(500)
                .startsWith("0@example.org")
                .endsWith("8999@example.org");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"X-No: date", "Date:", "Date: soon", "Date: 1 Jan 1970 00:00 GMT", "Date: 1 Jan 2037 00:00 GMT"})
    void takesTheTimeOfArrivalForAMissingOrAbsurdDate(String field) {
        Instant arrival = Instant.parse("2009-03-02T09:15:41Z");
        assertThat(mail(field + "\nReceived: by mx; Mon, 2 Mar 2009 10:15:41 +0100")
                        .date())
                .isEqualTo(arrival);
        String mbox = "From ann@example.org Mon Mar  2 09:15:41 2009\nFrom: ann@example.org\n" + field + "\n\nText.\n";
        assertThat(Found.in("a.mbox", mbox).only().date()).isEqualTo(arrival);
    }

    @Test
    void takesNoDateFromAPlaceholder() {
        String mbox = "From mboxrd@z Thu Jan  1 00:00:00 1970\nFrom: ann@example.org\n\nText.\n";
        assertThat(Found.in("a.mbox", mbox).only().date()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            List-Id: IB users <ib-users.lists.example.org> | ib-users
            List-Id: <users.lists.fabric.org>              | fabric-users
            List-Post: <mailto:ib@example.org>             | ib
            Subject: Re: [OMPI users] hang                 | ompi-users
            Subject: [PATCH v2] [RFC] fix                  |
            """)
    void namesTheList(String field, String list) {
        assertThat(copy(field).list()).isEqualTo(list);
    }

    @Test
    void linksToLoreOrToTheArchiveThatTheMailNames() {
        assertThat(copy("List-Id: <linux-rdma.vger.kernel.org>\nMessage-ID: <a/b+1@example.org>")
                        .url())
                .isEqualTo("https://lore.kernel.org/linux-rdma/a%2Fb+1@example.org/");
        assertThat(copy("Archived-At: <https://example.org/message/\n AB/>").url())
                .isEqualTo("https://example.org/message/AB/");
        assertThat(copy("Archived-At: <javascript:alert(1)>").url()).isNull();
    }
}
