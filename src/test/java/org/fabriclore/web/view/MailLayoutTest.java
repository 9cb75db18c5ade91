package org.fabriclore.web.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.search.query.Sought;
import org.fabriclore.search.results.Highlighter;
import org.fabriclore.search.thread.MailView;
import org.fabriclore.text.Body;
import org.junit.jupiter.api.Test;

class MailLayoutTest {

    private static MailView mail(String id, String parent, String subject, String body) {
        return new MailView(
                id,
                id,
                "",
                "",
                parent,
                0,
                subject,
                id,
                null,
                List.of(),
                List.of(),
                List.of(),
                body,
                Body.of(body).blocks(),
                false,
                false);
    }

    private static String lines(String pattern, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> pattern.replace("#", Integer.toString(i)) + "\n")
                .collect(Collectors.joining());
    }

    private static MailBody body(String text, String query, int linkedLine, int mostLines) {
        BitSet linked = new BitSet();
        linked.set(linkedLine);
        return MailBody.of(
                mail("a", null, "", text),
                new MailBody.Emphasis(linked, new BitSet(), new BitSet()),
                new Highlighter(Sought.wordsOf(query)),
                mostLines);
    }

    /** Each run as its fold's label, or as the range of lines that it shows. */
    private static List<String> runs(MailBody body) {
        return body.sections().stream()
                .flatMap(section -> section.runs().stream())
                .map(run -> run.fold() != null
                        ? run.fold()
                        : run.lines().get(0).number() + "-"
                                + run.lines().get(run.lines().size() - 1).number())
                .toList();
    }

    @Test
    void aQuoteKeepsTheLinesThatAReplyIsAbout() {
        String text = lines("> question #", 10) + "\nMy answer.\n\n" + lines("> the rest #", 2) + "\n-- \nHal\n";
        assertThat(runs(body(text, "", 0, 99)))
                .containsExactly("7 quoted lines", "8-10", "12-12", "2 quoted lines", "Signature");
    }

    @Test
    void aLongLogFoldsAroundLinkedLinesAndSearchTerms() {
        String log = lines("[  12.000#] mlx4_core 0000:04:00.0: slot=# state=0x1", 200)
                .replace("slot=100 ", "slot=100 zebra ");
        assertThat(runs(body(log, "", 0, 999))).containsExactly("1-12", "185 more lines", "198-200");
        assertThat(runs(body(log, "zebra", 150, 999)))
                .containsExactly(
                        "1-12", "84 more lines", "97-103", "43 more lines", "147-153", "44 more lines", "198-200");
    }

    @Test
    void aMailThatIsCutSaysByHowMuch() {
        MailBody body = body(lines("This is sentence number # of a long mail.", 30), "", 0, 10);
        assertThat(runs(body)).containsExactly("1-10");
        assertThat(body.linesLeftOut()).isEqualTo(20);
    }

    @Test
    void theTreeIndentsOnlyWhereTheTalkBranches() {
        List<MailView> mails = List.of(
                mail("a", null, "[PATCH v2 0/2] verbs", ""),
                mail("b", "a", "[PATCH v2 1/2] Add a verb", ""),
                mail("c", "a", "Re: [PATCH v2 0/2] verbs", ""),
                mail("d", "b", "Re: [PATCH v2 1/2] Add a verb", ""));
        assertThat(ReplyTree.of(mails, mails.get(0)).rows())
                .map(row -> row.indent() + " " + row.label())
                .containsExactly("0 a", "1 1/2 Add a verb", "1 d", "1 c");
    }

    @Test
    void aChainOfTenThousandRepliesNeedsNoStack() {
        List<MailView> mails = new ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            mails.add(mail("m" + i, i == 0 ? null : "m" + (i - 1), "", ""));
        }
        ReplyTree tree = ReplyTree.of(mails, mails.get(7000));
        assertThat(tree.rows()).hasSize(500).anyMatch(row -> row.label().equals("m7000"));
        assertThat(tree.leftOut()).isEqualTo(9500);
    }
}
