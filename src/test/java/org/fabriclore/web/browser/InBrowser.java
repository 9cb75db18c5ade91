package org.fabriclore.web.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** A server below a path prefix, and a browser on it. Any warning or error in the console fails a test. */
@Tag("browser")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InBrowser {

    static final String PUBLIC = "https://kb.example.org/lore";

    Chromium browser;
    private TestServer server;

    /** A home that is left empty serves the sample. */
    void fill(TestHome home) throws IOException {}

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        Chromium.assumeInstalled();
        TestHome home = new TestHome(folder);
        fill(home);
        server = new TestServer(home, "sesame", URI.create(PUBLIC), new LuceneBackend());
        browser = new Chromium(server.client.base() + "/lore");
    }

    @BeforeEach
    void reset() {
        browser.allowScripts(true);
        browser.emulate(1280, "light");
    }

    @AfterEach
    void consoleIsClean() {
        assertThat(browser.console()).isEmpty();
    }

    @AfterAll
    void stop() throws IOException {
        try (TestServer unused = server) {
            if (browser != null) {
                browser.close();
            }
        }
    }
}
