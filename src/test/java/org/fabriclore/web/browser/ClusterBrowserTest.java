package org.fabriclore.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.testing.Clusters;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** A paste with state, the filters on the system and the setups: wide and on a phone, with and without scripts. */
class ClusterBrowserTest extends InBrowser {

    @Override
    void fill(TestHome home) throws IOException {
        home.ingest("clusters.mbox", Clusters.ALL);
    }

    @ParameterizedTest(name = "{0} pixels, with scripts: {1}")
    @CsvSource({"1280,true", "375,false"})
    void aPasteShowsItsCauseFirstAndBecomesATicket(int width, boolean scripts) throws IOException {
        browser.emulate(width, "light");
        browser.allowScripts(scripts);
        submit(Clusters.PASTE);
        assertThat(browser.texts(".check pre")).containsExactly("max locked memory (kbytes, -l) 64");
        assertThat(browser.inView(".check h2")).isTrue();
        assertThat(browser.texts(".check ~ .known-fixes:has(~ .results) blockquote"))
                .as("the cause, the fix, the threads")
                .singleElement()
                .asString()
                .contains(Clusters.COMMAND);
        assertThat(browser.texts(".compared .unlike"))
                .anyMatch(text -> text.contains("Rocky Linux 8.6 (yours: Ubuntu 22.04)"));
        assertThat(browser.texts(".check .briefs a")).isEmpty();
        browser.find(".check details:last-child summary").sendKeys(Keys.ENTER);
        assertThat(browser.texts(".check .briefs a")).containsExactly("Jobs die under srun");
        isSound(scripts);

        browser.leave(() -> browser.find(".report").sendKeys(Keys.ENTER));
        assertThat(browser.address()).isEqualTo("/report");
        assertThat(browser.find("#report").getDomProperty("value"))
                .contains(Clusters.COMMAND, "Fix: " + PUBLIC + "/s/");
        isSound(scripts);
        if (scripts) {
            browser.find("[data-copy-field]").click();
            browser.eventually(() -> assertThat(browser.clipboard()).contains(Clusters.COMMAND));
        }
    }

    @Test
    void aPasteWithoutASystemOffersTheCommandThatPrintsIt() {
        submit(Clusters.ERROR + Clusters.ERROR);
        browser.find(".own-system summary").click();
        browser.find("[data-copy-field]").click();
        browser.eventually(() -> assertThat(browser.clipboard()).contains("ibv_devinfo"));
    }

    @Test
    void oneLineOfStateIsAPaste() {
        submit("link mlx5_0/1 lid 65535 sm_lid 0 lmc 0 state INIT physical_state LINK_UP");
        assertThat(browser.texts(".check h2")).containsExactly("No subnet manager has set the port up");
    }

    @ParameterizedTest(name = "{0} pixels, with scripts: {1}")
    @CsvSource({"1280,false", "375,true", "375,false"})
    void filtersStayOpenAndWidenToWhatIsNotStated(int width, boolean scripts) throws IOException {
        browser.emulate(width, "light");
        browser.allowScripts(scripts);
        browser.open("/?q=");
        if (width < 1000) {
            browser.find("#show-filters").sendKeys(Keys.SPACE);
        }
        assertThat(browser.texts("#facet-firmware .value")).hasSize(2);
        enter("#facet-kernel [href$='kernel=5.15']");
        assertThat(browser.texts(".result h3")).containsExactly("No queues on the new rack");
        assertThat(browser.inView(".result")).isTrue();
        assertThat(browser.texts("#facet-kernel .unstated .count")).containsExactly("1");
        isSound(scripts);

        enter("#facet-kernel .unstated");
        assertThat(browser.texts(".result h3"))
                .containsExactlyInAnyOrder("No queues on the new rack", "Start-up failure");
        enter("#facet-kernel [aria-current]:not(.unstated)");
        assertThat(browser.texts(".chip")).isEmpty();
    }

    @Test
    void theKeyboardSkipsTheFilters() {
        browser.open("/?q=jobs");
        browser.press(Keys.TAB, Keys.ENTER, Keys.TAB);
        assertThat(browser.focused().getText()).isEqualTo("Skip the filters");
        browser.press(Keys.ENTER, Keys.TAB);
        assertThat(browser.run("return document.activeElement.closest('.found') !== null"))
                .isEqualTo(true);
    }

    @Test
    void onAPhoneTabFollowsTheHeaderDownTheScreen() {
        browser.emulate(375, "light");
        browser.open("/?q=jobs");
        browser.press(Keys.TAB);
        List<Integer> rows = new ArrayList<>();
        for (int stop = 0; stop < 7; stop++) {
            browser.press(Keys.TAB);
            rows.add(browser.focused().getRect().getY() / 30);
        }
        assertThat(browser.focused().getText()).isEqualTo("Help");
        assertThat(rows).isSorted();
    }

    @ParameterizedTest(name = "{0} pixels, with scripts: {1}")
    @CsvSource({"1280,true", "1280,false", "375,true"})
    void setupsAnswerForTheChosenSystem(int width, boolean scripts) throws IOException {
        browser.emulate(width, "dark");
        browser.allowScripts(scripts);
        browser.open("/setups");
        browser.find("[name=hca]").sendKeys("ConnectX-5");
        browser.press(Keys.TAB, Keys.TAB, "Rocky", Keys.TAB);
        browser.leave(() -> browser.press(Keys.ENTER));

        assertThat(browser.texts("#setup")).containsExactly("ConnectX-5 + Rocky Linux");
        assertThat(browser.texts(".works strong")).containsExactly("ConnectX-5 + MLNX_OFED 5.8 + Rocky Linux 8.6");
        assertThat(browser.texts(".fails strong")).containsExactly("ConnectX-5 + MLNX_OFED 5.4 + Rocky Linux 8.6");
        assertThat(browser.texts(".works blockquote")).containsExactly("It also works with MLNX_OFED 5.8.");
        isSound(scripts);
        enter(".works [data-open]");
        assertThat(browser.find(".linked").getText()).contains("also works with");
    }

    @Test
    void aReportThatLeavesPartUnsaidIsKeptApart() {
        browser.open("/setups?hca=ConnectX-6&ofed=MLNX_OFED+5.4");
        assertThat(browser.texts("#reports li")).isEmpty();
        assertThat(browser.texts("#partial strong")).containsExactly("ConnectX-6 + Ubuntu 22.04");
    }

    private void submit(String paste) {
        browser.open("/");
        browser.run("document.getElementById('q').value = arguments[0]", paste);
        browser.follow(".box button");
    }

    private void enter(String selector) {
        browser.leave(() -> browser.find(selector).sendKeys(Keys.ENTER));
    }

    /** The accessibility rules are a script themselves. */
    private void isSound(boolean scripts) throws IOException {
        assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
        if (scripts) {
            assertThat(browser.accessibilityFaults()).isEmpty();
        }
    }
}
