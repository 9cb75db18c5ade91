package org.fabriclore.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;
import org.fabriclore.testing.Reports;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;

/** What becomes of a paste or a dropped file, and that none of it gets into an address unasked. */
class PasteBrowserTest extends InBrowser {

    @Override
    void fill(TestHome home) throws IOException {
        home.ingest("all.mbox", Reports.ALL);
    }

    @Test
    void theLinkToShareKeepsTheFilters() {
        enter("/?year=2011", Reports.RETRY);
        browser.find(".share").click();

        browser.eventually(() -> assertThat(browser.clipboard()).matches(PUBLIC + "/errors/\\w{12}\\?year=2011"));
    }

    @Test
    void anErrorThatNoThreadIsCloseToGetsAdviceAndASearchOnRequest() throws IOException {
        enter("/", "acmesim: cannot open project bluebird for customer globex: Permission denied");

        assertThat(browser.texts(".result, .share")).isEmpty();
        assertThat(browser.find(".advice").getText()).contains("may not open");
        assertThat(browser.texts(".advice li")).isNotEmpty();
        assertThat(browser.run("return document.querySelector('[href*=bluebird], [action*=bluebird]')"))
                .isNull();
        assertThat(browser.accessibilityFaults()).isEmpty();

        browser.follow(".by-words button");
        assertThat(browser.address()).startsWith("/?q=acmesim+cannot+open+project");
    }

    @Test
    void aLogLineWithoutAnErrorIsStillAPaste() {
        enter("/", "[node17:4711] mlx5_core 0000:3b:00.0: Port module event: module 0, Cable unplugged");

        assertThat(browser.address()).isEqualTo("/search");
    }

    @Test
    void aGzippedLogIsUnpacked() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(packed)) {
            out.write(Reports.RETRY.getBytes(UTF_8));
        }
        browser.open("/");
        browser.leave(() -> drop("job.out.gz", packed.toByteArray()));

        assertThat(browser.texts(".match")).containsExactly("Same error", "Same error");
    }

    @Test
    void aFileThatHoldsNoLogIsRefusedByName() {
        browser.open("/");
        drop("job.out", new byte[0]);
        expectRefusal("The file is empty (job.out).");
        drop("job.out.xz", new byte[] {-3, '7', 'z', 'X', 'Z', 0});
        expectRefusal("The file is neither text nor gzipped text (job.out.xz).");
        drop("cut.gz", new byte[] {0x1f, -0x75, 8});
        expectRefusal("The file cannot be read, or is damaged (cut.gz).");
    }

    private void expectRefusal(String text) {
        browser.eventually(() -> assertThat(browser.texts("[role=alert]")).containsExactly(text));
    }

    private void enter(String page, String text) {
        browser.open(page);
        browser.find("#q").sendKeys(text);
        browser.follow(".box button");
    }

    private void drop(String name, byte[] bytes) {
        browser.run("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([Uint8Array.from(atob(arguments[1]), (c) => c.charCodeAt(0))], arguments[0]));
                document.getElementById('q').dispatchEvent(new DragEvent('drop', { dataTransfer, cancelable: true }));
                """, name, Base64.getEncoder().encodeToString(bytes));
    }
}
