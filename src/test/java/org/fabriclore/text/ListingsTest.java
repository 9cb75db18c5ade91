package org.fabriclore.text;

import static org.fabriclore.text.Labelled.check;

import org.junit.jupiter.api.Test;

/** Output, commands and patches. */
class ListingsTest {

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
    void aHelpMessageThatIsCutShortEndsWhereTheAuthorSpeaks() {
        check("""
                L|[n12:4711] error polling the queue
                L|--------------------------------------------------------------------------
                L|The count of retries between the two processes has been used up, and
                L|the job will stop.
                L|
                T|Is this a cable? I have swapped two.
                """);
    }

    @Test
    void aSanitizerReportIsOutputFromRuleToRule() {
        check("""
                T|I see this at boot.
                T|
                L|==================================================================
                L|BUG: KASAN: use-after-free in put_queue+0x19/0x40
                L|
                L|The buggy address belongs to the object at ffff888100000300
                L|>ffff888100000380: fb fb fb fb fb fb fb fb
                L|==================================================================
                T|It is new in this release.
                """);
    }

    @Test
    void aFenceHoldsOutput() {
        check("""
                T|It ends like this.
                L|```
                L|Creating the device with the arguments that you gave
                L|```
                T|Then nothing.
                """);
    }

    @Test
    void outputWithEscapedBracketsOrLabelledNumbersIsOutput() {
        check("""
                L|\\[INFO\\] \\[NET\\] Opening the first port of the card
                L|
                L|Sat Apr 26 06:30:34 2025 Created a stream for the first port
                L|
                L|  Number of dropped packets: 10
                L|  Number of late packets: 0
                """);
    }

    @Test
    void theMessageOfAPastedCommitIsOwnText() {
        check("""
                T|Here is what I have in my tree.
                T|
                P|From 0123456789abcdef0123456789abcdef01234567 Mon Sep 17 00:00:00 2001
                P|From: Bo Lind <bo at example.org>
                P|Date: Mon, 3 Mar 2014 09:12:00 +0100
                T|Subject: poll the queue once more
                T|
                T|The last completion was lost.
                """);
    }
}
