package org.fabriclore.extract.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.extract.answers.Talk.ASKER;
import static org.fabriclore.extract.answers.Talk.HELPER;
import static org.fabriclore.extract.answers.Talk.OTHER;

import org.fabriclore.mail.Author;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatusTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "That fixed it.",
                "Oh! Indeed it was the limit after all.",
                "Aha! It was the daemon's own limit.",
                "I can confirm the new limit works.",
                "The errors at start are gone.",
                "After I raised it, the benchmark runs fine.",
                "Yes, it runs well!",
                "It never started before, but it works now.",
                "I can no longer reproduce it.",
                "I managed to solve it with a drop-in file.?",
                "Great news, it worked.",
                "It works now, although I do not see why.",
                "That is exactly what the problem was.",
                "With your patch I am not able to reproduce the hang.",
                "Tested-by: Bo Lind <bo@example.org>"
            })
    void theAskerConfirms(String reply) {
        Talk talk = Talk.advised().then(ASKER, reply);
        assertThat(talk.verdict().status()).isEqualTo(Status.SOLVED);
        assertThat(talk.evidence()).isNotEmpty().isSubstringOf(reply);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Thanks, I will try that.",
                "Thanks, that sounds right.",
                "I hope that fixes it.",
                "If that fixes it, I owe you a beer.",
                "Do you think that fixes it?",
                "Has anyone got it working with these cards:",
                "It works fine on another cluster, thanks.",
                "Thanks. Small jobs run fine, as long as they stay on one node.",
                "Thanks. The tests run fine. I will have to try the limit next week.",
                "The program that I am running now is a small one.",
                "Unfortunately, the failure disappeared.",
                "After a reboot it is working again, so I have to wait for it to happen again.",
                "> That fixed it for me.\n\nGood for you.",
                "I have to ask our administrator.\n\n-----Original Message-----\nFrom: Cy\nSent: today\n\nThat fixed it."
            })
    void nothingIsConfirmed(String reply) {
        Verdict verdict = Talk.advised().then(ASKER, reply).verdict();
        assertThat(verdict.status()).isEqualTo(Status.SUGGESTED);
        assertThat(verdict.evidence()).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "That did not fix it.",
                "It didn?t help.",
                "This works, but now it hangs in the first barrier.",
                "That fixed it. However, now I get another error.",
                "I still get the error, but the warning goes away.",
                "I have already tried that."
            })
    void adviceThatFailedIsNoLongerSuggested(String reply) {
        assertThat(Talk.advised().then(ASKER, reply).verdict())
                .isEqualTo(new Verdict(ThreadKind.PROBLEM, Status.OPEN, null, null));
    }

    @Test
    void aBystanderCannotConfirm() {
        assertThat(Talk.advised().then(OTHER, "That fixed it for me.").verdict().status())
                .isEqualTo(Status.SUGGESTED);
    }

    @Test
    void aRelapseUndoesTheConfirmation() {
        Talk talk = Talk.advised().then(ASKER, "That fixed it.").then(ASKER, "I spoke too soon.");
        assertThat(talk.verdict().status()).isEqualTo(Status.OPEN);
    }

    @Test
    void aLaterComplaintUndoesOnlyFaintGoodNews() {
        String complaint = "The large job crashes.";
        assertThat(Talk.advised()
                        .then(ASKER, "It runs well.")
                        .then(ASKER, complaint)
                        .verdict()
                        .status())
                .isEqualTo(Status.SUGGESTED);
        assertThat(Talk.advised()
                        .then(ASKER, "That fixed it.")
                        .then(ASKER, complaint)
                        .verdict()
                        .status())
                .isEqualTo(Status.SOLVED);
    }

    @Test
    void doubtAboutTheCauseIsNoRelapse() {
        Talk talk = Talk.advised().then(ASKER, "That fixed it.").then(ASKER, "I still don't understand the default.");
        assertThat(talk.verdict().status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void aRequestForDetailsIsNoAdvice() {
        assertThat(Talk.asked()
                        .then(HELPER, "Please send us the output of ibstat.")
                        .verdict()
                        .status())
                .isEqualTo(Status.OPEN);
    }

    @Test
    void theAskersCommitMessageReportsNoTest() {
        Talk talk = Talk.advised().add(ASKER, "[PATCH] check the length", "This fixes the crash.\n\n" + KindsTest.DIFF);
        assertThat(talk.verdict().status()).isEqualTo(Status.SUGGESTED);
    }

    @Test
    void onlyTheAskerCanMarkTheSubjectSolved() {
        String account = "The cable was in the wrong port of the switch.";
        assertThat(Talk.asked().add(ASKER, "[SOLVED] Jobs fail", account).answer())
                .isEqualTo(account);
        assertThat(Talk.asked()
                        .add(OTHER, "[SOLVED] Jobs fail", account)
                        .verdict()
                        .status())
                .isEqualTo(Status.SUGGESTED);
        assertThat(new Talk("Host cannot be resolved: n12", "Why does it fail?")
                        .verdict()
                        .status())
                .isEqualTo(Status.OPEN);
    }

    @Test
    void theAskerIsKnownAtAnotherAddress() {
        Talk talk = Talk.advised().then(new Author("Lind, Bo", "lind@home.example.org"), "That fixed it.");
        assertThat(talk.verdict().status()).isEqualTo(Status.SOLVED);
    }

    @Test
    void aSharedOrUnknownAddressMakesNobodyTheAsker() {
        assertThat(Answers.samePerson(
                        new Author("Bo Lind via users", "users@example.org"),
                        new Author("Cy Marsh via users", "users@example.org")))
                .isFalse();
        assertThat(Answers.samePerson(Author.UNKNOWN, Author.UNKNOWN)).isFalse();
    }
}
