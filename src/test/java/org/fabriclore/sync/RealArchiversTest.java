package org.fabriclore.sync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Against public-inbox and HyperKitty themselves. Skipped without them, unless FABRICLORE_REQUIRE_ARCHIVERS=1. */
class RealArchiversTest {

    private static final String PYTHON = "/usr/bin/python3";

    @TempDir
    Path folder;

    private TestHome home;
    private Process server;

    @BeforeEach
    void emptyHome() {
        home = new TestHome(folder);
    }

    @AfterEach
    void stop() {
        if (server != null) {
            server.destroyForcibly().onExit().join();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void followsPublicInbox(int version) throws Exception {
        require("/usr/bin/public-inbox-httpd");
        run("public-inbox-init -V" + version + " -L basic users users http://127.0.0.1/users users@example.org", "");
        Files.writeString(
                folder.resolve(".public-inbox/config"),
                "filter = PublicInbox::Filter::Mirror\n[publicinboxmda]\nspamcheck = none\n",
                StandardOpenOption.APPEND);
        for (int n = 1; n <= 3; n++) {
            run("public-inbox-mda --no-precheck", GitFixture.mail(n));
        }
        String address = serve("public-inbox-httpd -W0 -l") + "/users/";
        assertThat(sync(address)).contains("3 added");
        assertEveryMailHasItsPage();

        run("public-inbox-learn rm --all", GitFixture.mail(1));
        run(version == 2 ? "public-inbox-purge --all" : "public-inbox-learn rm --all", GitFixture.mail(2));
        run("public-inbox-mda --no-precheck", GitFixture.mail(4));
        sync(address);
        assertThat(home.found("port")).containsExactlyInAnyOrder("3", "4");

        TestHome other = new TestHome(folder.resolve("other"));
        other.run("ingest", folder.resolve("users").toString()).text();
        assertThat(other.found("port")).containsExactlyInAnyOrder("3", "4");
    }

    @Test
    void followsAPipermailAddressToHyperKitty() throws Exception {
        require("/usr/lib/python3/dist-packages/hyperkitty");
        require("/usr/lib/python3/dist-packages/whoosh");
        Letter question = Letter.ask("1", "port is down", "It stays in INIT.");
        Letter.mbox(
                folder.resolve("users.mbox"),
                List.of(
                        question,
                        question.reply("2", "Bob Ray", "Start opensm.").on("2009-05-01")));
        Files.writeString(folder.resolve("local.py"), """
                from hyperkitty.tests.settings_test import *
                DATABASES['default']['NAME'] = 'archive.db'
                ALLOWED_HOSTS, WSGI_APPLICATION, MAILMAN_REST_API_URL = ['127.0.0.1'], None, ''
                """);
        run(PYTHON + " -m django migrate", "");
        run(PYTHON + " -m django hyperkitty_import --no-sync-mailman -l users@example.org users.mbox", "");
        String address = serve(PYTHON + " -m django runserver --noreload") + "/pipermail/users/";

        assertThat(sync(address)).contains("2 added");
        assertThat(sync(address)).contains("0 files new or changed");
        assertThat(home.run("export").jsonLines())
                .map(mail -> mail.get("parent_id").asText())
                .containsExactlyInAnyOrder("null", "1@example.org");
        assertEveryMailHasItsPage();
    }

    private String sync(String address) {
        return home.run("sync", "--url", address, "--list", "users", "--delay", "0")
                .text();
    }

    private void assertEveryMailHasItsPage() throws IOException {
        for (String page : home.run("export").jsonLines().stream()
                .map(mail -> mail.get("source_url").asText())
                .toList()) {
            assertThat(page).startsWith("http://127.0.0.1:");
            HttpURLConnection http =
                    (HttpURLConnection) URI.create(page).toURL().openConnection(Proxy.NO_PROXY);
            assertThat(http.getResponseCode()).as(page).isEqualTo(200);
            http.disconnect();
        }
    }

    private void require(String file) {
        boolean installed = Files.exists(Path.of(file));
        assertThat(installed || !"1".equals(System.getenv("FABRICLORE_REQUIRE_ARCHIVERS")))
                .as(file + " is required")
                .isTrue();
        assumeTrue(installed);
    }

    private void run(String command, String input) throws Exception {
        Process process = start(command);
        try (OutputStream in = process.getOutputStream()) {
            in.write(input.getBytes(UTF_8));
        }
        assertThat(process.waitFor()).as(() -> command + ": " + log()).isZero();
    }

    /** The command's last argument is where it listens. Returns once it does. */
    private String serve(String command) throws Exception {
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        server = start(command + " 127.0.0.1:" + port);
        while (true) {
            try (Socket unused = new Socket(InetAddress.getLoopbackAddress(), port)) {
                return "http://127.0.0.1:" + port;
            } catch (ConnectException notYet) {
                assertThat(server.waitFor(100, TimeUnit.MILLISECONDS))
                        .as(this::log)
                        .isFalse();
            }
        }
    }

    /** With none of the user's own settings. */
    private Process start(String command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command.split(" ", -1))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(
                        ProcessBuilder.Redirect.appendTo(folder.resolve("log").toFile()));
        builder.environment().keySet().retainAll(Set.of("PATH"));
        builder.environment()
                .putAll(Map.of(
                        "HOME",
                        folder.toString(),
                        "ORIGINAL_RECIPIENT",
                        "users@example.org",
                        "DJANGO_SETTINGS_MODULE",
                        "local"));
        return builder.start();
    }

    private String log() {
        return contentOf(folder.resolve("log").toFile());
    }
}
