package org.fabriclore.extract.patches;

import static org.assertj.core.api.Assertions.assertThat;

import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatchReaderTest {
    private static final String FAULT = "The poller may still run when the ring is freed.";

    private static Patch read(String title, String message) {
        String body = Kernel.patch("p", title, "MESSAGE", "").body();
        return Studied.clues(
                        Letter.ask("p", "[PATCH] " + title, message + body.substring(body.indexOf("\nSigned-off-by"))))
                .patches
                .get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                " This is the report:\n\n" + Kernel.TRACE + "\n May be due to missing lock nesting notation\n",
                "\n\n[1] commit 0123456789ab (\"fab: Fix the ring by locking it\")\n",
                "\n\nChanges in v2: drop the second lock\n",
                "\n\nThe similar patch for the other driver is here:\n"
            })
    void logsFootnotesAndLeadInsAreNoPartOfTheSummary(String after) {
        assertThat(read(Kernel.TITLE, FAULT + after).summary().text()).isEqualTo(FAULT);
    }

    @Test
    void aMessageThatOnlyShowsALogIsSummedUpByItsTitle() {
        assertThat(read(Kernel.TITLE, "Fix this crash:\n\n" + Kernel.TRACE)
                        .summary()
                        .text())
                .isEqualTo(Kernel.TITLE);
    }

    @ParameterizedTest
    @CsvSource({"fab: Fix a stall,true", "fab: Add a counter,false", "fab: Fix a spelling mistake,false"})
    void onlyAPatchThatChangesWrongBehaviourIsAFix(String title, boolean mends) {
        assertThat(read(title, FAULT + "\n").mends()).isEqualTo(mends);
    }
}
