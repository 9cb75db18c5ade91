package org.fabriclore.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.fabriclore.testing.Reports;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class QuestionBrowserTest extends InBrowser {

    @Override
    void fill(TestHome home) throws IOException {
        new TestHome(home.folder(), true).ingest("all.mbox", Reports.ALL);
    }

    @Test
    void aThreadThatLacksTheWordsIsMarked() throws IOException {
        ask("/", Reports.IN_OTHER_WORDS);

        assertThat(browser.texts(".result h3")).containsExactly("Near in meaning Server overheats and powers down");
        assertThat(browser.find(".note").getText()).contains("lack most of your words");
        assertThat(browser.accessibilityFaults()).isEmpty();
    }

    @Test
    void aForeignQuestionFindsNothing() {
        ask("/", "How do I bake bread");

        assertThat(browser.find(".empty").getText()).startsWith("Nothing in this archive fits");
    }

    @Test
    void aTicketIsAnsweredNarrowedAndKeptOutOfTheAddress() {
        ask(
                "/",
                "My jobs hang when I launch them on more than two nodes.",
                Keys.chord(Keys.SHIFT, Keys.ENTER),
                "Can you help?");
        assertThat(browser.address()).isEqualTo("/search");
        assertThat(browser.texts(".result [data-open]")).startsWith("mpirun hangs across nodes");

        browser.follow("#facet-hca [formaction*='ConnectX-5']");
        assertThat(browser.texts(".result [data-open]")).containsExactly("Jobs hang at the end");
    }

    @Test
    void aNewSearchDropsTheErrorAndKeepsOtherFilters() {
        ask("/?error=IBV_WC_RETRY_EXC_ERR&list=fabric", "fans");

        assertThat(browser.address()).isEqualTo("/?q=fans&list=fabric");
    }

    @Test
    void suggestionsAreCountedWithinTheFilters() {
        browser.open("/?year=2010");
        browser.find("#q").sendKeys("connectx");

        browser.eventually(() ->
                assertThat(browser.texts("[role=option] .name")).containsExactly("ConnectX-5", "Jobs hang at the end"));
    }

    private void ask(String page, CharSequence... keys) {
        browser.open(page);
        browser.find("#q").sendKeys(keys);
        browser.follow(".box button");
    }
}
