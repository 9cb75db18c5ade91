package org.fabriclore.extract.patches;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.junit.jupiter.api.Test;

class FixGraphTest {

    private static final String BUG = "Reported-by: syzbot+0123456789abcdef0123@example.org";
    private static final String BY_ASKER = "Reported-by: Ada Asker <ada@example.org>";
    private static final String FIXES = "Fixes: 1234567890ab (\"fab: Poll the ring\")";
    private static final String LINK = "https://lore.kernel.org/r/patch@example.org";

    private static Letter report(String text) {
        return Letter.ask("report", "Crash when a port is reset", text).on("2024-03-01");
    }

    private static Letter patch(String message, String trailers) {
        return Kernel.patch("patch", "[PATCH] " + Kernel.TITLE, message, trailers);
    }

    private static List<Fix.Evidence> evidence(Letter patch, Letter... report) throws IOException {
        return Studied.fixes(Studied.clues(report), Studied.clues(patch)).stream()
                .map(Fix::evidence)
                .toList();
    }

    @Test
    void aTrailerJoinsAPatchToItsReport() throws IOException {
        for (String trailer : List.of(Kernel.CLOSES, Kernel.CLOSES.replace("Closes", "Link"))) {
            assertThat(evidence(patch("It crashes.", trailer), report("It crashes.")))
                    .containsExactly(Fix.Evidence.CITES_REPORT);
        }
    }

    @Test
    void aRobotsIdJoinsThemUnlessTheMailIsADigest() throws IOException {
        Letter patch = patch("It crashes.", BUG);

        assertThat(evidence(patch, report("It crashes.\n\n" + BUG))).containsExactly(Fix.Evidence.BUG_ID);
        assertThat(evidence(patch, report("Open bugs:\n\n" + BUG + "\n" + BUG.replace("0123@", "9999@"))))
                .isEmpty();
    }

    @Test
    void aReportersNameCountsOnlyWithTheCommitThatTheReportBlames() throws IOException {
        Letter bisected = report("It crashes. I bisected it to commit 1234567890abcdef.");

        assertThat(evidence(patch("It crashes.", FIXES + "\n" + BY_ASKER), bisected))
                .containsExactly(Fix.Evidence.BLAMED_COMMIT);
        assertThat(evidence(patch("It crashes.", BY_ASKER), bisected)).isEmpty();
        assertThat(evidence(patch("It crashes.", FIXES + "\n" + BY_ASKER), report("It crashes.")))
                .isEmpty();
    }

    @Test
    void theSameTraceCountsWhileTheReportIsFresh() throws IOException {
        Letter patch = patch(Kernel.TRACE, "");

        assertThat(evidence(patch, Kernel.REPORT)).containsExactly(Fix.Evidence.SAME_TRACE);
        assertThat(evidence(patch.on("2023-03-01"), Kernel.REPORT)).isEmpty();
        assertThat(evidence(patch.on("2026-03-01"), Kernel.REPORT)).isEmpty();
    }

    @Test
    void aReplyCountsWhereItNamesThePatchAsTheCure() throws IOException {
        Letter report = report("It crashes.");
        Letter patch = patch("It crashes.", "");
        Letter cure = report.reply("cure", "Hal Helper", "This should fix it:\n\n" + LINK);

        assertThat(evidence(patch, report, cure)).containsExactly(Fix.Evidence.NAMED_IN_REPLY);
        assertThat(evidence(patch, report, report.reply("cure", "Hal Helper", "#syz fix: " + Kernel.TITLE)))
                .containsExactly(Fix.Evidence.NAMED_IN_REPLY);
        assertThat(evidence(patch, report, report.reply("cause", "Hal Helper", "It is caused by this fix: " + LINK)))
                .isEmpty();
        assertThat(evidence(patch, report, cure, cure.reply("no", "Ada Asker", "It still crashes.")))
                .isEmpty();
    }

    @Test
    void anotherPatchWithTheSameTitleIsNoVersion() throws IOException {
        Letter other =
                Kernel.patch("other", "[PATCH] Something else", "It leaks.", "").by("Olga Other");
        Letter namesake =
                new Letter(other.id(), List.of(), other.from(), Kernel.FIRST.subject(), other.date(), other.body());

        assertThat(Studied.fixes(Studied.clues(Kernel.FIRST), Studied.clues(namesake)))
                .singleElement()
                .satisfies(fix -> assertThat(fix.reposts()).isEmpty());
    }

    @Test
    void aLaterVersionMayHaveAnotherTitle() throws IOException {
        Letter retitled = Kernel.patch("v2", "[PATCH v2] fab: Stop the poller first", "It crashes.", Kernel.CLOSES);

        assertThat(Studied.fixes(Studied.clues(Kernel.REPORT), Studied.clues(Kernel.FIRST), Studied.clues(retitled)))
                .extracting(Fix::mailKey)
                .containsExactly("v2@example.org");
    }
}
