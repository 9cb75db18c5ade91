package org.fabriclore.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.testing.Hostile;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.thread.Identity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** Reads, cites and accepts mail, and checks every kind of page for accessibility. */
class ThreadBrowserTest extends InBrowser {

    private static final Letter LONG = Story.THANKS.reply(
            "long", "Lou Long", "This is one more line of a story that goes on.\n".repeat(80) + "The end.");
    private static final Letter PATCH = LONG.reply("patch", "Pat Patcher", """
            With ConnectX, OFED 1.4.2 works on SLES 10 but fails on SLES 11. See http://example.org/bug for this:

            --- a/verbs.c
            +++ b/verbs.c
            @@ -1,2 +1,2 @@
             int timeout;
            -timeout = 14;
            +timeout = 20;

            > A quote that nobody answered.
            """);

    @Override
    void fill(TestHome home) throws IOException {
        home.ingest("story.mbox", Story.ALL);
        home.ingest("kernel.mbox", Kernel.ALL);
        home.ingest(LONG, PATCH, Hostile.QUESTION, Hostile.FIX, Hostile.THANKS);
    }

    @ParameterizedTest(name = "with scripts: {0}")
    @ValueSource(booleans = {true, false})
    void aPermalinkScrollsToItsMailOrLine(boolean scripts) {
        browser.allowScripts(scripts);
        browser.open("/s/" + Identity.shortId(PATCH.id()));
        browser.eventually(() -> assertThat(browser.inView(".target")).isTrue());
        assertThat(browser.texts(".target .quote .lines")).isEmpty();
        browser.find(".target summary").click();
        assertThat(browser.texts(".target .quote .lines")).containsExactly("> A quote that nobody answered.");

        browser.open("/s/" + Identity.shortId(LONG.id()) + "?lines=81");
        browser.eventually(() -> assertThat(browser.inView(".linked")).isTrue());
        assertThat(browser.texts(".linked")).containsExactly("The end.");
    }

    @Test
    void aResultOpensAtTheAnswerWhicheverMailMatched() {
        browser.open("/?q=story");
        browser.follow(".result [data-open]");
        assertThat(browser.address()).startsWith("/m/long@example.org");
        assertThat(browser.inView(".summary")).isTrue();
        browser.find(".lead .meta [href^='#']").click();
        assertThat(browser.inView(".target")).isTrue();
    }

    @Test
    void copyForReplyFillsTheClipboardInBothFormats() throws IOException {
        browser.open("/m/question@example.org");
        browser.find(".summary [data-cite]").click();
        String link = PUBLIC + "/s/" + Identity.shortId(Story.FIX.id());
        browser.eventually(() -> assertThat(browser.clipboard()).contains("> Try raising the timeout", link));
        assertThat(browser.find("dialog output").getText()).contains("Copied");
        assertThat(browser.accessibilityFaults()).isEmpty();

        browser.find("dialog [value=markdown]").click();
        browser.eventually(() -> assertThat(browser.clipboard()).startsWith("[Jobs die across racks](" + link + ")"));
    }

    @Test
    void copyingWorksWhereThereIsNoClipboardApi() {
        browser.open("/m/other@example.org");
        browser.run("navigator.clipboard.writeText = undefined");
        browser.find("article [data-cite]").click();
        browser.eventually(() -> assertThat(browser.clipboard()).contains("Omar Other on fabric"));
    }

    @Test
    void lineNumbersPickWhatIsLinkedAndQuoted() {
        browser.open("/m/question@example.org");
        WebElement first = browser.find("article [data-n='1']");
        int margin = -first.getSize().width / 2 - 12;
        browser.actions()
                .moveToElement(browser.find("article [data-n='3']"), margin, 0)
                .click()
                .keyDown(Keys.SHIFT)
                .moveToElement(browser.find("article [data-n='5']"), margin, 0)
                .click()
                .keyUp(Keys.SHIFT)
                .perform();
        assertThat(browser.address()).isEqualTo("/m/question@example.org?lines=3-5");
        assertThat(browser.find("article [href*='/accept/']").getAttribute("href"))
                .endsWith("?lines=3-5");
        assertThat(browser.focused().getTagName())
                .as("the key that cites means this mail")
                .isEqualTo("article");

        browser.find("article [data-copy-link]").click();
        browser.eventually(
                () -> assertThat(browser.clipboard()).startsWith(PUBLIC).endsWith("?lines=3-5"));
        browser.press("c");
        browser.eventually(() -> assertThat(browser.clipboard())
                .contains("> [n12:4711]", "> What can we do?")
                .doesNotContain("We run"));
    }

    @Test
    void keysWalkThroughTheMailsAndTheTreeFollows() {
        browser.open("/m/question@example.org");
        browser.press("jjjk");
        assertThat(browser.focused().getText()).startsWith("Hal Helper");
        browser.eventually(
                () -> assertThat(browser.texts(".tree [aria-current] .name")).containsExactly("Hal Helper"));
        browser.leave(() -> browser.press(Keys.ENTER));
        assertThat(browser.address()).isEqualTo("/m/fix@example.org");
    }

    @Test
    void theOwnerAcceptsAnAnswerAndTakesItBack() {
        browser.open("/m/other@example.org");
        browser.follow("[href*='/accept/']");
        browser.leave(() -> browser.find("[name=token]").sendKeys("guess", Keys.ENTER));
        assertThat(browser.find("[role=alert]").getText()).contains("wrong");
        assertThat(browser.console()).singleElement().asString().contains("401");

        browser.leave(() -> browser.find("[name=token]").sendKeys("sesame", Keys.ENTER));
        assertThat(browser.texts(".summary h2")).contains("Accepted answer");

        browser.follow("[href*='/accept/']");
        browser.leave(() -> browser.find("[name=token]").sendKeys("sesame", Keys.ENTER));
        assertThat(browser.texts(".lead .badge")).containsExactly("Open");
    }

    @ParameterizedTest(name = "{0} pixels, with scripts: {1}")
    @CsvSource({"1280,true", "375,false"})
    void theOwnerAcceptsSomeLinesByKeyboard(int width, boolean scripts) {
        browser.emulate(width, "light");
        browser.allowScripts(scripts);
        browser.open("/m/long@example.org");
        browser.leave(() -> browser.find(".target [href*='/accept/']").sendKeys(Keys.ENTER));

        browser.leave(() -> browser.find("[name=lines]").sendKeys("81", Keys.ENTER));
        assertThat(browser.texts(".excerpt")).containsExactly("The end.");
        browser.leave(() -> browser.find("[name=token]").sendKeys("sesame", Keys.ENTER));
        assertThat(browser.texts(".summary blockquote")).containsExactly("The end.");

        browser.open("/accept/long@example.org");
        browser.leave(() -> browser.find("[name=token]").sendKeys("sesame", Keys.ENTER));
        assertThat(browser.texts(".summary h2")).contains("Answer");
    }

    @Test
    void aReportLeadsToItsPatchAndBack() {
        browser.open("/m/report@example.org");
        assertThat(browser.find(".summary .answer").getText()).contains("Fixed by a patch", Kernel.CHANGE, "for-rc");
        browser.follow(".summary .answer .by a");
        assertThat(browser.address()).isEqualTo("/m/v2@example.org");
        browser.follow(".patches .briefs a");
        browser.follow(".side [href*='/errors/']");
        assertThat(browser.find(".known-fixes").getText()).contains("Applied patch", Kernel.TITLE, Kernel.CHANGE);
        browser.find(".known-fixes [data-cite]").click();
        browser.eventually(() -> assertThat(browser.clipboard()).contains("> " + Kernel.CHANGE));
    }

    @ParameterizedTest(name = "{0} pixels, with scripts: {1}")
    @CsvSource({"1280,true", "375,false"})
    void theOwnerWritesANoteOnAThreadAndOnItsError(int width, boolean scripts) {
        browser.emulate(width, "light");
        browser.allowScripts(scripts);
        browser.open("/m/report@example.org");
        for (int page = 0; page < 2; page++) {
            browser.follow("[href*='/note/']");
            browser.find("[name=text]").sendKeys(Hostile.MARKUP);
            browser.leave(() -> browser.find("[name=token]").sendKeys("guess", Keys.ENTER));
            assertThat(browser.console()).singleElement().asString().contains("401");
            browser.leave(() -> browser.find("[name=token]").sendKeys("sesame", Keys.ENTER));
            assertThat(browser.texts(".owner-note .words")).containsExactly(Hostile.MARKUP);

            String noted = browser.address();
            browser.run("document.getElementById('q').value = arguments[0]", Kernel.TRACE);
            browser.follow(".box button");
            assertThat(browser.texts(page == 0 ? ".result:first-child .words" : ".found > :first-child .words"))
                    .containsExactly(Hostile.MARKUP);

            browser.open(noted);
            browser.follow("[href*='/note/']");
            browser.find("[name=token]").sendKeys("sesame");
            browser.follow("[name=undo]");
            assertThat(browser.texts(".owner-note")).isEmpty();
            if (page == 0) {
                browser.follow(".side [href*='/errors/']");
            }
        }
    }

    @Test
    void hostileMailIsShownAndNotRun() {
        browser.open("/m/" + Permalinks.encode(Hostile.QUESTION.id()) + "?q=script+img");
        assertThat(browser.find("h1").getText()).contains(Hostile.MARKUP);
        browser.press("/", "wombat");
        browser.eventually(() -> assertThat(browser.texts("[role=option]")).anyMatch(text -> text.contains("<img")));
        assertThat(browser.texts("main img, form img")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1280,light", "320,dark"})
    void everyPageIsAccessibleAndFitsItsWindow(int width, String colorScheme) throws IOException {
        browser.emulate(width, colorScheme);
        for (String path : List.of(
                "/",
                "/?q=ConnectX&ofed=OFED&more=hca",
                "/?q=zebra&distro=RHEL",
                "/m/patch@example.org?lines=1&q=timeout",
                "/m/hostile-fix@example.org",
                "/cite?id=fix@example.org",
                "/accept/fix@example.org",
                "/note/fix@example.org",
                "/m/report@example.org",
                "/setups?ofed=OFED+1.4.2&distro=SLES+10",
                "/help",
                "/errors?q=retry")) {
            browser.open(path);
            checkPage();
        }
        browser.follow(".errors a");
        checkPage();
        browser.run("document.getElementById('q').value = arguments[0]", Story.QUESTION.body());
        browser.follow(".box button");
        assertThat(browser.texts(".comparison")).isNotEmpty();
        checkPage();
        browser.open("/m/none");
        checkPage();
        assertThat(browser.console()).singleElement().asString().contains("404");
    }

    private void checkPage() throws IOException {
        assertThat(browser.accessibilityFaults()).as(browser.address()).isEmpty();
        assertThat(browser.run("return document.documentElement.scrollWidth <= innerWidth"))
                .as("%s needs no scrolling sideways", browser.address())
                .isEqualTo(true);
    }
}
