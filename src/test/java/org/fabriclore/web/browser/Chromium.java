package org.fabriclore.web.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The machine's own Chromium, headless. Both programs are named to Selenium, so it downloads and reports nothing. */
final class Chromium implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofSeconds(60);

    /** It warns of typed DevTools bindings that are not used here. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    private final ChromeDriver driver;
    private final String base;

    Chromium(String base) {
        this.base = base;
        SELENIUM.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium").orElseThrow())
                .addArguments("--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--no-proxy-server")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync")
                .addArguments("--disable-dev-shm-usage");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                        .withTimeout(PATIENCE)
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(PATIENCE);
        driver.executeCdpCommand(
                "Browser.grantPermissions",
                Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
    }

    /** Skips the tests where there is no browser, unless FABRICLORE_REQUIRE_BROWSER=1 makes that a failure. */
    static void assumeInstalled() {
        boolean installed =
                onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
        String missing = "Browser tests need chromium and chromedriver on PATH.";
        assertThat(installed || !"1".equals(System.getenv("FABRICLORE_REQUIRE_BROWSER")))
                .as(missing)
                .isTrue();
        if (!installed) {
            System.err.println(missing + " They are skipped.");
        }
        assumeTrue(installed, missing);
    }

    private static Optional<File> onPath(String program) {
        return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(folder -> new File(folder, program))
                .filter(File::canExecute)
                .findFirst();
    }

    void emulate(int width, String colorScheme) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of("features", List.of(Map.of("name", "prefers-color-scheme", "value", colorScheme))));
    }

    void allowScripts(boolean allowed) {
        driver.executeCdpCommand("Emulation.setScriptExecutionDisabled", Map.of("value", !allowed));
    }

    void open(String path) {
        driver.get(base + path);
    }

    String address() {
        return driver.getCurrentUrl().substring(base.length());
    }

    void back() {
        driver.navigate().back();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    List<String> texts(String selector) {
        return driver.findElements(By.cssSelector(selector)).stream()
                .filter(WebElement::isDisplayed)
                .map(WebElement::getText)
                .toList();
    }

    WebElement focused() {
        return driver.switchTo().activeElement();
    }

    Actions actions() {
        return new Actions(driver, Duration.ZERO);
    }

    void press(CharSequence... keys) {
        actions().sendKeys(keys).perform();
    }

    /** Does something that leads to another page, and waits until that has loaded. */
    void leave(Runnable action) {
        run("window.left = true");
        action.run();
        eventually(() -> assertThat(run("return !window.left && document.readyState === 'complete'"))
                .isEqualTo(true));
    }

    void follow(String selector) {
        leave(find(selector)::click);
    }

    Object run(String script, Object... arguments) {
        return driver.executeScript(script, arguments);
    }

    String clipboard() {
        return (String) run("return navigator.clipboard.readText()");
    }

    boolean inView(String selector) {
        return (Boolean) run(
                "const top = arguments[0].getBoundingClientRect().top; return top >= 0 && top < innerHeight",
                find(selector));
    }

    void eventually(Runnable check) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            try {
                check.run();
                return;
            } catch (AssertionError | WebDriverException notYet) {
                if (Instant.now().isAfter(deadline)) {
                    throw notYet;
                }
                LockSupport.parkNanos(Duration.ofMillis(50).toNanos());
            }
        }
    }

    /** The warnings and errors since the last call. */
    List<String> console() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    /** What axe-core finds against WCAG 2.1 AA and its own best practices. */
    List<?> accessibilityFaults() throws IOException {
        if (run("return window.axe === undefined").equals(true)) {
            try (InputStream axe = Chromium.class.getResourceAsStream("/axe.min.js")) {
                run(new String(axe.readAllBytes(), UTF_8));
            }
        }
        return (List<?>) run("""
                const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'best-practice'];
                return axe.run({runOnly, resultTypes: ['violations'], preload: false}).then((found) =>
                  found.violations.map((fault) => `${fault.id}: ${fault.nodes[0].html} ${fault.nodes[0].failureSummary}`));
                """);
    }

    @Override
    public void close() {
        driver.quit();
    }
}
