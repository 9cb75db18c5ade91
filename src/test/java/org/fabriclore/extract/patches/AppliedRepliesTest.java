package org.fabriclore.extract.patches;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AppliedRepliesTest {

    private static final Letter COVER = Letter.ask("cover", "[PATCH 0/3] fab: Three fixes", "Three fixes.");

    private static Applied after(String... replies) {
        List<Letter> letters = new ArrayList<>(List.of(Kernel.FIRST));
        for (String reply : replies) {
            letters.add(Kernel.FIRST.reply("reply" + letters.size(), "Mo Maintainer", reply));
        }
        return Studied.clues(letters.toArray(Letter[]::new)).patches.get(0).applied();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Applied.",
                "Thanks, applied now.",
                "Patch applied.  Thanks.",
                "Queued, thanks.",
                "Looks good to me\n\napplied to drm-misc-fixes",
                "I fixed up the title and took it into my tree.",
                "Merged into fabric-2.6.git for-next pending more testing",
                "Pushed to fabric-next, thank you for the patch!",
                "Thanks, added to fabric-6.9.",
                "I've picked this up.",
                "Thank you for your contribution, it has been applied to my local\nreview-fixes branch.",
                "Applied as 6.9-rc material, thanks!",
                "Applied to\n\n   https://git.example.org/fabric.git for-next\n\nThanks!",
                "Now queued for the next merge window.",
                "This is now in fabric-fixes.",
                "Applied and queued up for -stable, thanks Pat.",
                "Applied to net, thank you!",
                "Applied to for-next, since one would have to run it as root to see the crash.",
                "Applied to for-rc, though it should have been merged with the first.",
                "Applied to net-next, but please add a test for it next time.",
                "Applied to for-rc, although I wonder why nobody saw this before?",
                "Applied to for-next on top of the other reset fixes.",
                "Applied to the test branch, thanks.",
                "Applied to fabric-6.9 after fixing up a conflict, and pushed out.",
                "Applied to fabric-6.9 with a Fixes tag added and a compile test.",
                "Thanks,\n\napplied to fabric-6.9.",
                "This looks right to me and it has been in the tester's tree for a week\nApplied to for-rc",
                "Reviewed-by: Mo Maintainer <mo@example.org>\n\nApplied, thanks.",
                "Fixes: 0123456789ab (\"fab: Add a ring\")\nApplied to for-rc, thanks",
                "Pat,\n\n> The ring is freed too early.\n\nApplied to 6.9/fabric-staging, thanks!\n\n-- \nMo Maintainer",
                "Hello:\n\nThis patch was applied to fabric/net.git (main)\nby Mo Maintainer <mo@example.org>:\n\nYou are awesome, thank you!",
                "Hello:\n\nThis series was applied to fabric/fab.git (refs/heads/master):",
                "Applied with the subject fixed up. Thanks.",
                "Thanks Pat, applied to fabric-6.9.",
                "Thanks for the fix, applied.",
                "Thanks for the quick respin. Applied!",
                "Looks good, applied.",
                "Added for 6.9, thanks.",
                "Pulled into fabric-6.9.",
                "Thanks, picked up for 6.9.",
                "Patch applied to fabric.git, thanks.\n\n0123456789ab fab: Fix a use-after-free on reset",
                "The following commit has been merged into the fabric/urgent branch of tip:",
                "Applied \"fab: Fix a use-after-free on reset\" to the fabric tree",
                "I've applied it to fabric-6.9 with a small tweak, please check the result.",
                "Applied by hand, as it did not apply to for-rc.",
                "Applied, thanks.\n\nDropped the stable tag, as the code is new."
            })
    void maintainersHaveTheirOwnWords(String reply) {
        assertThat(after(reply)).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Has this been applied to for-next?",
                "This cannot be applied to for-rc.",
                "I applied it to 6.8-rc1 and the host still crashes.",
                "With this patch applied, the reset works.",
                "It applied cleanly to master.",
                "I will queue it once the other series is merged into for-next.",
                "A similar patch was applied to for-next last week.",
                "The mask is applied to the port number, and the work is queued to the poller.",
                "> Applied to for-next, thanks.\n\nWas that meant for my other patch?",
                "Applied and tested on two hosts, and the crash is gone.",
                "Applied the patch on 6.8, but it still hangs.",
                "Applied on top of 6.8-rc1, it works for me.",
                "The flag is only checked where the limit is\napplied to the ring.",
                "This should be\napplied to for-rc.",
                "Not applied, please resend.",
                "Applied to which tree?"
            })
    void talkOfApplyingIsNone(String reply) {
        assertThat(after(reply)).isNull();
    }

    @Test
    void theTreeCommitAndKernelAreRead() {
        Applied applied = after("Applied to 6.10/fabric-fixes, thanks!\n\n[1/1] fab: A reworded title\n"
                + "      https://git.example.org/fabric/c/0123456789ab");

        assertThat(List.of(applied.tree(), applied.commit(), applied.kernel()))
                .containsExactly("6.10/fabric-fixes", "0123456789ab", "6.10");
    }

    @Test
    void aPatchThatIsDroppedAgainIsNotApplied() {
        assertThat(after("Applied, thanks.", "It breaks the build, so I dropped it from for-next."))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 | Applied, thanks. | 1 2 3",
                "2 | Applied, thanks. | 2",
                "1 | Series applied. | 1 2 3",
                "0 | Applied patches 1 and 3 to for-next. | 1 3",
                "0 | Applied 1-2 to for-next. | 1 2",
                "3 | Applied all except this one. | 1 2",
                "0 | > fab: Fix leak b~~I took these to for-next. | 2",
                "0 | I took the first two to for-next. | ''",
                "0 | Applied, thanks!~~[3/3] fab: Fix leak c~      commit: 0123456789ab | 3"
            })
    void aReplyTakesThePartOfASeriesThatItNames(int answered, String reply, String taken) {
        List<Letter> letters = new ArrayList<>(List.of(COVER));
        for (int n = 1; n <= 3; n++) {
            letters.add(
                    Kernel.patch("p" + n, "[PATCH " + n + "/3] fab: Fix leak " + (char) ('a' + n - 1), "It leaks.", "")
                            .citing(List.of(COVER.id())));
        }
        letters.add(letters.get(answered).reply("reply", "Mo Maintainer", reply.replace('~', '\n')));

        assertThat(Studied.clues(letters.toArray(Letter[]::new)).patches.stream()
                        .filter(patch -> patch.applied() != null)
                        .map(patch -> patch.mailKey().substring(1, 2))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(taken);
    }
}
