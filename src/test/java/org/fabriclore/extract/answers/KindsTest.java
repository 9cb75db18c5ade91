package org.fabriclore.extract.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.extract.answers.Talk.ASKER;
import static org.fabriclore.extract.answers.Talk.HELPER;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KindsTest {

    static final String DIFF = "--- a/cq.c\n+++ b/cq.c\n@@ -1 +1 @@\n-poll(n);\n+poll(n + 1);\n";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [PATCH v2 1/3] mlx5: fix a crash  | The driver crashes.                   | PATCH
            [net-next 0/4] Add counters       | These add counters.                   | PATCH
            [GIT PULL] Fixes                  | Please pull.                          | PATCH
            Tape patch, take 2                | Here it is again.                     | PATCH
            [ANNOUNCE] Tools 2.0              | It fixes many bugs.                   | ANNOUNCEMENT
            Call for papers                   | Send us your work.                    | ANNOUNCEMENT
            Tools 2.0                         | We are pleased to announce Tools 2.0. | ANNOUNCEMENT
            [tree:next] BUILD INCOMPLETE 3f59 | Some configs failed.                  | ANNOUNCEMENT
            Hello                             | Can you help me move 5 million euros? | ANNOUNCEMENT
            Two sums                          | How do I get the sum of all ranks?    | PROBLEM
            Rails                             | Are two better? Thoughts?             | PROBLEM
            New release fails to build        | It stops in configure.                | PROBLEM
            The job hangs with this patch     | It stops in the barrier.              | PROBLEM
            [tree:next 30/32] cq.c: warning   | The robot saw a warning.              | PROBLEM
            Two rails                         | How do I use both ports?              | PROBLEM
            [RFC] A new verb                  | Would this be of use?                 | DISCUSSION
            Our new machine room              | It has a fine view.                   | DISCUSSION
            """)
    void theOpenerTellsTheKind(String subject, String text, ThreadKind kind) {
        assertThat(new Talk(subject, text).verdict().kind()).isEqualTo(kind);
    }

    @Test
    void aPastedLogMakesAReport() {
        Talk talk = new Talk(
                "New nodes",
                "They print this:\n\n[   12.345678] mlx5_core 0000:3b:00.0: wait_func:1137: ENABLE_HCA(0x104)");
        assertThat(talk.verdict().kind()).isEqualTo(ThreadKind.PROBLEM);
    }

    @Test
    void anUntaggedCoverLetterIsKnownByItsPatches() {
        Talk talk = new Talk("remove the old poll loop", "It has a bug.")
                .add(ASKER, "[PATCH 1/2] add a helper", DIFF)
                .add(ASKER, "[PATCH 2/2] use it", DIFF);
        assertThat(talk.verdict().kind()).isEqualTo(ThreadKind.PATCH);
    }

    @Test
    void aReviewOfAPatchIsNoAnswer() {
        Talk talk = new Talk("[PATCH] poll once more", DIFF)
                .then(HELPER, "You need to take the lock.")
                .then(ASKER, "That fixed it.");
        assertThat(talk.verdict()).isEqualTo(new Verdict(ThreadKind.PATCH, Status.OPEN, null, null));
    }
}
