package org.fabriclore.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** Searches the sample. */
class SearchBrowserTest extends InBrowser {

    private static final String RETRY = "[n7:1] Got completion with error IBV_WC_RETRY_EXC_ERR, code=12, dest rank=3";
    private static final String JOIN = "ib0: multicast join failed for ff12:401b:ffff::1, status -22";

    private void paste(String text) {
        browser.find("#q").click();
        browser.run("return navigator.clipboard.writeText(arguments[0])", text);
        browser.find("#q").sendKeys(Keys.chord(Keys.CONTROL, "v"));
    }

    @ParameterizedTest(name = "with scripts: {0}")
    @ValueSource(booleans = {true, false})
    void searchNarrowAndGoBack(boolean scripts) {
        browser.allowScripts(scripts);
        browser.open("/");
        browser.find("#q").sendKeys("retry exceeded");
        browser.follow(".box button");
        List<String> all = browser.texts(".result h3");
        assertThat(browser.texts(".snippet mark")).isNotEmpty();

        browser.follow("#facet-status [href$='status=solved']");
        assertThat(browser.address()).isEqualTo("/?q=retry%20exceeded&status=solved");
        assertThat(browser.texts(".result .badge"))
                .hasSizeBetween(1, all.size() - 1)
                .containsOnly("Solved");

        browser.back();
        assertThat(browser.texts(".result h3")).isEqualTo(all);
    }

    @ParameterizedTest(name = "with scripts: {0}")
    @ValueSource(booleans = {true, false})
    void pastePickReadAndGoBack(boolean scripts) {
        browser.allowScripts(scripts);
        browser.open("/");
        browser.find("#q").sendKeys(RETRY, Keys.chord(Keys.SHIFT, Keys.ENTER), JOIN);
        browser.follow(".box button");
        assertThat(browser.address()).isEqualTo("/search");
        assertThat(browser.texts(".match")).startsWith("Same error");
        assertThat(browser.texts(".comparison mark")).isNotEmpty();

        browser.follow(".pasted button:not([aria-current])");
        assertThat(browser.find(".comparison").getText()).contains("multicast join failed");

        browser.follow(".result [data-open]");
        assertThat(browser.find(".lines .error").getText()).contains("multicast join failed");
        browser.back();
        assertThat(browser.texts(".pasted [aria-current]"))
                .singleElement()
                .asString()
                .contains("multicast");
    }

    @Test
    void aHugePasteIsSentAtOnceAndItsLinkHoldsNothingOfIt() {
        browser.open("/");
        browser.leave(() -> paste("step finished on secrethost\n".repeat(40_000) + RETRY));
        assertThat(browser.find(".paste").getText()).contains("40,001 lines");
        browser.find(".share").click();
        browser.eventually(() -> assertThat(browser.clipboard()).matches(PUBLIC + "/errors/\\w+"));
    }

    @Test
    void typingBringsSuggestionsAndPastingAsksForNone() throws IOException {
        browser.open("/");
        browser.run(
                "window.asked = []; const real = fetch; window.fetch = (...all) => (asked.push(all[0]), real(...all))");
        paste("secrethost is down");
        browser.press(" again");
        browser.run("return new Promise((done) => setTimeout(done, 400))");
        assertThat((List<?>) browser.run("return asked")).isEmpty();

        browser.find("#q").sendKeys(Keys.chord(Keys.CONTROL, "a"), "connectx-5");
        browser.eventually(
                () -> assertThat(browser.texts("[role=option] .name")).startsWith("ConnectX-5"));
        browser.press(Keys.ARROW_DOWN);
        assertThat(browser.accessibilityFaults()).isEmpty();
        browser.leave(() -> browser.press(Keys.ENTER));
        assertThat(browser.address()).isEqualTo("/?hca=ConnectX-5");
    }

    @Test
    void versionsUnfoldAndALongListCanBeFiltered() {
        browser.open("/?q=");
        assertThat(browser.texts("#facet-distro .name")).doesNotContain("SLES 11");
        browser.find("[aria-label='Versions of SLES']").click();
        assertThat(browser.texts("#facet-distro .name")).contains("SLES 11");

        browser.follow("#facet-hca .more");
        browser.find(".sieve").sendKeys("x-7");
        assertThat(browser.texts("#facet-hca .name")).containsExactly("ConnectX-7");
    }

    @Test
    void draggingAcrossTheHistogramChoosesYears() {
        browser.open("/?q=");
        browser.run("document.querySelector('.bars').scrollIntoView({block: 'center'})");
        browser.leave(browser.actions()
                .dragAndDrop(browser.find("[data-year='2008']"), browser.find("[data-year='2010']"))::perform);
        assertThat(browser.texts(".chip .name")).containsExactly("2008", "2009", "2010");
    }

    @Test
    void aPhoneKeepsTheFiltersBehindAButton() {
        browser.emulate(360, "light");
        browser.open("/?q=");
        assertThat(browser.texts(".facet h2")).isEmpty();
        browser.find(".facets label").click();
        assertThat(browser.texts(".facet h2")).contains("HCA");
    }

    @Test
    void theKeyboardAloneFindsTicksAndOpens() {
        browser.open("/help");
        browser.leave(() -> browser.press("/", "retry exceeded", Keys.ENTER));
        List<String> titles = browser.texts(".result h3");
        browser.press("jxjjxk");
        assertThat(browser.focused().getText()).isEqualTo(titles.get(1));

        browser.press("c");
        browser.eventually(() -> assertThat(browser.clipboard())
                .contains(titles.get(0), titles.get(2))
                .doesNotContain(titles.get(1)));
        browser.press(Keys.ESCAPE);
        browser.leave(() -> browser.press(Keys.ENTER));
        assertThat(browser.find("h1").getText()).isEqualTo(titles.get(1));
    }

    @Test
    void singleKeysCanBeSwitchedOff() {
        browser.open("/help");
        browser.find("#use-keys").click();
        browser.press("/");
        assertThat(browser.focused().getTagName()).isNotEqualTo("textarea");
        browser.find("#use-keys").click();
        browser.press("/");
        assertThat(browser.focused().getTagName()).isEqualTo("textarea");
    }
}
