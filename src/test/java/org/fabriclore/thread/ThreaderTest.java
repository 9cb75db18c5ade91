package org.fabriclore.thread;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Copy;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;

class ThreaderTest {
    private static final Instant START = Instant.parse("2009-03-02T09:00:00Z");

    @Test
    void repliesToAnAbsentMailShareAThread() {
        assertThat(shapes(mail("a", 1, "Re: x", "gone"), mail("b", 2, "Re: y", "gone"), mail("c", 3, "z")))
                .containsExactly("a b", "c");
    }

    @Test
    void theNearestAncestorInTheArchiveIsTheParent() {
        assertThat(shapes(mail("a", 1, "x"), mail("c", 3, "Re: x", "a", "gone")))
                .containsExactly("a c<a");
    }

    @Test
    void aLoopOfReferencesIsCutAtItsOldestMail() {
        assertThat(shapes(mail("a", 1, "x", "c"), mail("b", 2, "x", "a"), mail("c", 3, "x", "b", "c")))
                .containsExactly("a b<a c<b");
    }

    @Test
    void aReplyWithAWrongClockDoesNotStartTheThread() {
        assertThat(shapes(mail("a", 5, "x"), mail("b", 1, "Re: x", "a"))).containsExactly("a b<a");
    }

    @Test
    void onlyARecentReplyWithoutReferencesJoinsBySubject() {
        assertThat(shapes(
                        mail("a", 1, "help"),
                        mail("b", 2, "Re: Help"),
                        mail("c", 3, "help"),
                        mail("d", 90, "Re: help")))
                .containsExactly("a b<a", "c", "d");
    }

    @Test
    void subjectsDoNotJoinAcrossLists() {
        Envelope elsewhere = envelope("b", 2, "Re: help", "any words", "another-list");
        assertThat(shapes(mail("a", 1, "help"), elsewhere)).containsExactly("a", "b");
    }

    @Test
    void aCrossPostWithAnotherFooterIsOneMail() {
        List<Outline> threads = Threader.thread(List.of(
                envelope("a", 1, "[one] help", "the port stays down after reboot\n__\nlist one", "one"),
                envelope("a", 1, "[two] help", "the port stays down after reboot\n__\nlist two", "two")));
        assertThat(threads).hasSize(1);
        assertThat(threads.get(0).members()).hasSize(1);
        assertThat(threads.get(0).members().get(0).mail().copies())
                .extracting(Envelope::list)
                .containsExactlyInAnyOrder("one", "two");
    }

    @Test
    void differentMailsThatReuseAnIdAreBothKept() {
        List<String> shapes = shapes(
                envelope("a", 1, "cables", "which cable fits this switch", "fabric"),
                envelope("a", 9, "licences", "may the driver ship inside our image", "fabric"),
                mail("b", 10, "Re: licences", "a"));
        assertThat(shapes).hasSize(2);
        assertThat(shapes.get(0)).isEqualTo("a");
        assertThat(shapes.get(1)).matches("(a~\\w{8}) b<\\1");
    }

    private static Envelope mail(String id, int day, String subject, String... references) {
        return envelope(id, day, subject, "words of " + id, "fabric", references);
    }

    private static Envelope envelope(
            String id, int day, String subject, String body, String list, String... references) {
        Mail mail = new Mail(
                id, List.of(references), subject, Author.UNKNOWN, START.plus(Duration.ofDays(day)), body, List.of());
        return Envelope.of(new Copy(mail, Copy.Fidelity.RAW, null, null), list, body.hashCode());
    }

    /** Each thread as its mails, with the parent after a {@code <}. */
    private static List<String> shapes(Envelope... copies) {
        return Threader.thread(List.of(copies)).stream()
                .map(thread -> thread.members().stream()
                        .map(member ->
                                member.mail().key() + (member.parentKey() == null ? "" : "<" + member.parentKey()))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    @Test
    void aReplyIdThatGmaneRewroteStillNamesItsParent() {
        assertThat(shapes(
                        mail("1-ann@example.org", 1, "x"),
                        mail("b", 2, "y", "1-ann-H+wXaHxf7a/QT0dZR+AlfA@public.gmane.org"),
                        mail("c", 3, "z", "1-ann@example.net")))
                .containsExactly("1-ann@example.org b<1-ann@example.org", "c");
    }

    @Test
    void thousandsOfMailsWithOneIdAreKeptAndEachFindsItsCopy() {
        Random random = new Random(1);
        List<Envelope> copies = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            String body = "the nightly run has ended "
                    + random.longs(27).mapToObj(Long::toHexString).collect(Collectors.joining(" "));
            copies.add(envelope("a", 1, "report", body, "one"));
            copies.add(envelope("a", 1, "report", "forwarded " + body, "two"));
        }
        assertThat(Threader.thread(copies))
                .map(thread -> thread.members().get(0).mail())
                .hasSize(2000)
                .allMatch(mail -> mail.copies().size() == 2)
                .map(Identity::key)
                .doesNotHaveDuplicates();
    }
}
