package org.fabriclore.extract.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.extract.answers.Talk.ASKER;
import static org.fabriclore.extract.answers.Talk.HELPER;
import static org.fabriclore.extract.answers.Talk.OTHER;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which mail is linked, and which part of it is shown. */
class AnswerTest {

    @Test
    void theAdviceAfterAFailedAttemptIsLinked() {
        Talk talk = Talk.advised()
                .then(ASKER, "That made no difference.")
                .then(OTHER, "Try the other port.")
                .then(ASKER, "Thanks a lot. That did the trick.");
        assertThat(talk.answerPost()).isEqualTo(3);
        assertThat(talk.evidence()).isEqualTo("That did the trick.");
    }

    @Test
    void theCauseIsShownRatherThanNarrativeThatTheAskerHappensToEcho() {
        String cause = "This is a known bug in the adapter driver of older kernels.";
        Talk talk = Talk.asked()
                .then(HELPER, cause + "\n\nI ran the benchmark overnight on the ramdisk rather than on the array.")
                .then(ASKER, "Thanks, that fixed it. The benchmark ran overnight on the ramdisk and the array.");
        assertThat(talk.answer()).isEqualTo(cause);
    }

    @Test
    void theHelperWhoIsThankedIsLinked() {
        Talk talk = Talk.advised()
                .then(OTHER, "Any news?")
                .then(ASKER, "Ada was right about locked memory. That fixed it.");
        assertThat(talk.answerPost()).isEqualTo(1);
    }

    @Test
    void aTestedPatchIsLinkedRatherThanItsReview() {
        Talk talk = Talk.asked()
                .then(HELPER, "Can you try this?\n\n" + KindsTest.DIFF)
                .then(OTHER, "You should rename the variable.")
                .then(ASKER, "Tested-by: Bo Lind <bo@example.org>");
        assertThat(talk.answerPost()).isEqualTo(1);
    }

    @Test
    void aFixFoundAloneIsShownByTheSentenceThatTellsHow() {
        String how = "The problem comes from a stale entry in the hosts file of the head node.";
        Talk talk = Talk.advised().then(ASKER, "I solved the problem!\n\n" + how + "\n\nBo");
        assertThat(talk.answerPost()).isEqualTo(2);
        assertThat(talk.answer()).isEqualTo(how);
    }

    @Test
    void theExcerptRunsOnIntoItsCommandAndLeavesOutSmallTalk() {
        String advice = "You need to load the module first:\n\n  modprobe -v ib_uverbs";
        assertThat(Talk.asked()
                        .then(HELPER, "Hi Bo,\n\n" + advice + "\n\nHope this helps,\nAda")
                        .answer())
                .isEqualTo(advice);
    }

    @Test
    void ofTwoTipsTheOneThatWasTakenUpIsShown() {
        String second = "Or you could set log_num_mtt, which sizes the translation table of the card.";
        Talk talk = Talk.asked()
                .then(HELPER, "You could try firmware 2.9, which is a good deal newer than what you have.\n\n" + second)
                .then(ASKER, "A larger log_num_mtt did the trick.");
        assertThat(talk.answer()).isEqualTo(second);
    }

    @Test
    void aBareLinkTakesTheRemarkBelowIt() {
        String advice =
                "Check out:\n\nhttp://example.org/faq#memlock\n\nThe part about batch systems is the one for you.";
        assertThat(Talk.asked().then(HELPER, advice + "\n\nAda").answer()).isEqualTo(advice);
    }

    @Test
    void aFixThatNobodySuggestedIsTheAskers() {
        String how = "Replacing the optical cable solved the problem.";
        Talk talk = Talk.advised().then(ASKER, "Solved! Thanks for your suggestions.\n\n" + how);
        assertThat(talk.answerPost()).isEqualTo(2);
        assertThat(talk.evidence()).isEqualTo(how);
    }

    @Test
    void aFixThatWasSuggestedIsTheHelpers() {
        Talk talk = Talk.advised().then(ASKER, "Raising the limit on locked memory solved the problem.");
        assertThat(talk.answerPost()).isEqualTo(1);
    }

    @Test
    void anInstructionKeepsItsReason() {
        String advice =
                "The firmware refuses modules that are not signed. Disable the check in the settings of the board.";
        assertThat(Talk.asked().then(HELPER, "Thanks for the log. " + advice).answer())
                .isEqualTo(advice);
    }

    @Test
    void aPatchIsShownByItsReasonRatherThanItsHeaders() {
        String reason = "The loop stops one entry early, so the last completion is lost.\n\nCan you try this patch?";
        Talk talk =
                Talk.asked().then(HELPER, "Hi Bo,\n\n" + reason + "\n\n" + KindsTest.DIFF + "\nPS: use plain text.");
        assertThat(talk.answer()).isEqualTo(reason);
    }

    @Test
    void aPatchThatComesWithoutAReasonIsShownByWhatItChanges() {
        Talk talk = Talk.asked()
                .then(
                        HELPER,
                        "#syz test: git://example.org/tree.git main\n\nCan you try this patch?\n\n" + KindsTest.DIFF);
        assertThat(talk.answer()).contains("\n+", "\n-").doesNotContain("diff --git", "syz", "try this");
    }

    @Test
    void remarksAboveAPatchAreNoReason() {
        String remarks = "I had a look at this today. It seems that it is a known problem, as I feared.\n\n";

        assertThat(Talk.asked().then(HELPER, remarks + KindsTest.DIFF).answer()).contains("\n+", "\n-");
    }

    @Test
    void aPlainStatementAnswersAQuestion() {
        String answer = "The second port only carries Ethernet on that board.";
        assertThat(Talk.asked().then(HELPER, "Hi Bo,\n\n" + answer + "\n\nAda").answer())
                .isEqualTo(answer);
    }

    @Test
    void stepsComeWholeAndInOrder() {
        String steps =
                "Stop the daemon first:\n\n  systemctl stop opensm\n\nThen remove its cache:\n\n  rm /var/cache/opensm/guid2lid";
        assertThat(Talk.asked()
                        .then(HELPER, "Thanks for the log.\n\n" + steps + "\n\nAda")
                        .answer())
                .isEqualTo(steps);
    }

    @Test
    void theAskersOwnCauseIsShownThoughNothingIsConfirmed() {
        String cause = "It turned out that the udev rule was missing on the new nodes.";
        Talk talk = Talk.asked().then(ASKER, "Sorry for the noise.\n\n" + cause);
        assertThat(talk.answer()).isEqualTo(cause);
        assertThat(talk.verdict().status()).isEqualTo(Status.SUGGESTED);
    }

    @Test
    void aStepThatTheAskerAnswersWithOutputYieldsToAnExplanation() {
        Talk talk = Talk.asked()
                .then(HELPER, "Try the verbose flag.")
                .then(ASKER, "It prints:\n\n" + "[  12.000001] foo_core: the device is not ready\n".repeat(4))
                .then(OTHER, "That message means that the firmware is older than the driver.");
        assertThat(talk.answerPost()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "I have the same issue.\n\nI launch:\n\n  gdb ./solver\n\nThen the program stalls.",
                "Run it under strace. Then send us the output.",
                "#syz test: git://example.org/tree.git main",
                "Adding the netdev list.",
                "Please contact your support representative.",
                "I have no idea. I will look into it."
            })
    void someRepliesAreNoAnswer(String reply) {
        assertThat(Talk.asked().then(HELPER, reply).verdict().status()).isEqualTo(Status.OPEN);
    }

    @Test
    void aFixThatExistsBeatsEarlierAdvice() {
        assertThat(Talk.advised()
                        .then(OTHER, "This was fixed in the last release.")
                        .answerPost())
                .isEqualTo(2);
    }

    @Test
    void theFixIsFoundAtTheEndOfTenThousandMails() {
        Talk talk = Talk.asked();
        for (int attempt = 0; attempt < 4999; attempt++) {
            talk.then(HELPER, "Try port " + attempt + ".").then(ASKER, "No luck.");
        }
        talk.then(HELPER, "Try the other cable.").then(ASKER, "That did it.");
        assertThat(talk.answer()).isEqualTo("Try the other cable.");
    }

    @Test
    void aHugeLineGivesAShortExcerpt() {
        Talk talk = Talk.asked().then(HELPER, "you need to use the other port and ".repeat(300_000));
        assertThat(talk.answer()).startsWith("you need to").hasSizeLessThanOrEqualTo(600);
    }

    @Test
    void anyThreadHasAnAnswerExactlyWhenItIsNotOpen() {
        List<String> pieces = List.of(
                "That fixed it. ",
                "Try this:",
                "\n",
                "\n\n",
                "> ",
                "$ ls",
                "still fails",
                "?",
                ".",
                " ",
                "\u00a0",
                "http://example.org",
                KindsTest.DIFF,
                "Tested-by: a@b",
                "x".repeat(600));
        Random random = new Random(1);
        for (int round = 0; round < 500; round++) {
            Talk talk = Talk.asked();
            for (int mail = 0; mail < 4; mail++) {
                talk.then(
                        random.nextBoolean() ? ASKER : HELPER,
                        random.ints(random.nextInt(8), 0, pieces.size())
                                .mapToObj(pieces::get)
                                .collect(Collectors.joining()));
            }
            assertThat(talk.answer().isEmpty())
                    .as("round %d", round)
                    .isEqualTo(talk.verdict().status() == Status.OPEN);
        }
    }
}
