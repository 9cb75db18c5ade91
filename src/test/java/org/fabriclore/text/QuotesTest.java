package org.fabriclore.text;

import static org.fabriclore.text.Labelled.check;

import org.junit.jupiter.api.Test;

/** Quotes in the styles of many mailers, and what only looks like one. */
class QuotesTest {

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
}
