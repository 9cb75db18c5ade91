package org.fabriclore.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Each line of a case starts with the zone that it should get: Text, Quote, Log, Patch, Signature or Footer. */
class BodyTest {

    @Test
    void quotesTakeTheirWrappedAttribution() {
        check("""
                Q|On Mon, Mar 3, 2014 at 9:12 AM, Ada Verne <ada at example.org>
                Q|wrote:
                Q|> Does the port come up?
                Q|
                T|It does, after a minute.
                S|--\s
                S|Bo Lind
                F|_______________________________________________
                F|users mailing list
                F|users at example.org
                F|http://example.org/mailman/listinfo/users
                """);
    }

    @Test
    void answersBetweenQuotesAreOwnText() {
        check("""
                Q|Ada Verne wrote:
                Q|> Which firmware is on the card?
                T|It has 2.9.1000.
                Q|> And the switch?
                T|I have to ask.
                """);
    }

    @Test
    void theTailOfAWrappedQuoteIsQuoted() {
        check("""
                Q|> The subnet manager assigns an address to every port when it first sweeps the
                Q|fabric
                Q|> and keeps it.
                T|So I have learnt.
                """);
    }

    @Test
    void barsQuoteOnlyUnderAnAttribution() {
        check("""
                Q|On 3 March 2014 at 09:12, Ada Verne wrote:
                Q|| Does the port come up?
                Q|
                T|It does not.
                """);
    }

    @Test
    void emacsQuotesWithInitials() {
        check("""
                Q|>>>>> "AV" == Ada Verne <ada at example.org> writes:
                Q|    AV> Does the port come up?
                Q|
                T|It does not.
                """);
    }

    @Test
    void anEscapedFromIsNoQuote() {
        check("""
                T|I read the log.
                T|>From what I can see, the port is down.
                """);
    }

    @Test
    void anRPromptIsNoQuote() {
        check("""
                T|This is what I run:
                T|
                L|> library(Rmpi)
                L|> mpi.spawn.Rslaves(nslaves = 4)
                L|Error in mpi.comm.spawn(slave = "Rslaves.sh") : MPI_ERR_SPAWN
                """);
    }

    @Test
    void outlookQuotesToTheEnd() {
        check("""
                T|I will look at the cables tomorrow.
                T|
                Q|-----Original Message-----
                Q|From: Ada Verne [mailto:ada at example.org]
                Q|Sent: Monday, March 03, 2014 9:12 AM
                Q|Subject: RE: port down
                Q|
                Q|A new cable fixed it for me.
                """);
    }

    @Test
    void outlookQuotesAMailThatHasQuotesOfItsOwn() {
        check("""
                T|I tried that, and I get the same result.
                T|
                Q|From: Ada Verne <ada at example.org>
                Q|Date: Monday, March 03, 2014 9:12 AM
                Q|Subject: RE: port down
                Q|
                Q|On Sun, Mar 2, 2014, Bo Lind wrote:
                Q|> The port stays down.
                Q|
                Q|A new cable fixed it for me.
                """);
    }

    @Test
    void aReplyBelowAnOutlookHeadingIsNotLost() {
        check("""
                Q|-----Original Message-----
                Q|From: Ada Verne
                Q|Sent: Monday, March 03, 2014 9:12 AM
                Q|
                Q|> Does the port come up?
                Q|
                T|It does, with the new cable.
                """);
    }

    @Test
    void answersAnnouncedAsInlineAreNotLost() {
        check("""
                T|Please see my comments inline.
                T|
                Q|-----Original Message-----
                Q|From: Ada Verne
                Q|Sent: Monday, March 03, 2014 9:12 AM
                Q|
                T|Does the port come up?
                T|[Bo] It does, with the new cable.
                """);
    }

    @Test
    void notesQuotesToTheEnd() {
        check("""
                T|We do not see this on the new cluster.
                T|
                Q|Ada Verne <ada at example.org>
                Q|03/03/2014 09:12 AM
                Q|
                Q|To
                Q|bo at example.org
                Q|cc
                Q|
                Q|Subject
                Q|Re: port down
                Q|
                Q|Does the port come up on the other cluster?
                """);
    }

    @Test
    void anAttributionUnderAFinishedMailQuotesWithoutMarks() {
        check("""
                T|Thank you all, I am going to order a new cable for that node.
                T|
                Q|On 3/3/14, 9:12 AM, "Ada Verne" <ada at example.org> wrote:
                Q|
                Q|    A new cable fixed it for me.
                """);
    }

    @Test
    void anAttributionWhoseQuoteWasCutLeavesTheReply() {
        check("""
                Q|On Mon, Mar 3, 2014 at 9:12 AM, Ada Verne <ada at example.org> wrote:
                Q|
                T|I think that you need a new cable.
                """);
    }

    @Test
    void outputIsToldFromTheSentencesAroundIt() {
        check("""
                T|The job dies with this:
                L|[n12:04711] *** An error occurred in MPI_Send
                L|mlx4_core 0000:02:00.0: command 0x23 timed out (go bit not cleared)
                L|
                T|I have no idea what it means.
                """);
    }

    @Test
    void aFramedHelpMessageIsOutputThoughItReadsAsProse() {
        check("""
                L|--------------------------------------------------------------------------
                L|It appears that you have a limit on the memory that you can register.
                L|--------------------------------------------------------------------------
                L|
                T|What should I do?
                """);
    }

    @Test
    void aCompilerMessageIsOutput() {
        check("""
                L|verbs.c:41:9: warning: this is a cast that you may not want
                L|
                T|Is it harmless?
                """);
    }

    @Test
    void aSentenceThatEveryRankPrintsIsOutput() {
        check("""
                L|Hello from the process 0 on node n01
                L|Hello from the process 1 on node n02
                """);
    }

    @Test
    void aPatchEndsWhereItsHunkSays() {
        check("""
                T|The length must be checked first.
                T|
                P|Signed-off-by: Ada Verne <ada@example.org>
                P|---
                P| cq.c | 2 +-
                P| 1 file changed, 1 insertion(+), 1 deletion(-)
                P|
                P|diff --git a/cq.c b/cq.c
                P|--- a/cq.c
                P|+++ b/cq.c
                P|@@ -1,2 +1,2 @@
                P| int n;
                P|-poll(n);
                P|+poll(n + 1);
                T|I have not tested it.
                """);
    }

    @Test
    void aQuotedPatchIsAQuote() {
        check("""
                Q|> @@ -1,2 +1,2 @@
                Q|> -poll(n);
                Q|> +poll(n + 1);
                Q|
                T|Why one more?
                """);
    }

    @Test
    void aSignatureNeedsNoDashes() {
        check("""
                T|We see it on every node.
                T|
                S|Bo Lind
                S|Phone: +1 555 0100 200
                S|
                S|http://example.org/bo
                """);
    }

    @Test
    void aLegalNoticeIsASignature() {
        check("""
                T|We see it on every node.
                T|
                S|If you are not the intended recipient, please delete this mail.
                """);
    }

    @Test
    void dashesAboveALogStartNoSignature() {
        check("""
                T|We see it on every node.
                T|--
                L|[n12:04711] ibv_create_qp failed
                """);
    }

    @Test
    void textAfterAScrubbedAttachmentIsOwnText() {
        check("""
                T|The log is attached.
                F|-------------- next part --------------
                F|A non-text attachment was scrubbed...
                F|Name: job.log
                F|URL: <http://example.org/attachment.bin>
                F|
                T|I forgot to say that we run two rails.
                """);
    }

    @Test
    void blocksCoverAnyTextInOrder() {
        List<String> pieces = List.of(
                "\n",
                "\n",
                "\n\n",
                "> ",
                "| ",
                "-- ",
                "-".repeat(74),
                "@@ -1,2 +1 @@",
                "+x",
                "diff --git a b",
                "From: a",
                "Sent: b",
                "To",
                "Subject",
                "On 1 May, Bo wrote:",
                "-----Original Message-----",
                "-----BEGIN PGP SIGNATURE-----",
                "Tel: 555 010 0200",
                "I see it",
                " ",
                "\t",
                "\u00a0",
                "[1] 2",
                "x;");
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(random.nextInt(40), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            int at = 0;
            for (Block block : Body.of(text).blocks()) {
                assertThat(block.start()).as(text).isEqualTo(at).isLessThan(block.end());
                assertThat(block.line())
                        .as(text)
                        .isEqualTo(text.substring(0, at).split("\n", -1).length);
                at = block.end();
            }
            assertThat(at).as(text).isEqualTo(text.length());
        }
    }

    private static void check(String labelled) {
        Body body = Body.of(labelled.replaceAll("(?m)^.\\|", ""));
        String found = body.blocks().stream()
                .flatMap(block -> body.textOf(block).lines().map(line -> letter(block.zone()) + "|" + line + "\n"))
                .collect(Collectors.joining());
        assertThat(found).isEqualTo(labelled);
    }

    private static char letter(Zone zone) {
        return zone == Zone.PROSE ? 'T' : zone.name().charAt(0);
    }
}
