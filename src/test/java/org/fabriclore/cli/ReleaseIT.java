package org.fabriclore.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The release archive, unpacked away from the checkout and run as a new user would. */
@Timeout(300)
class ReleaseIT {
    @TempDir
    Path folder;

    private Path launcher;

    @BeforeEach
    void unpack() throws Exception {
        Path installed = Files.createDirectory(folder.resolve("installed here"));
        finish(new ProcessBuilder("tar", "-xf", System.getProperty("release"), "--strip-components=1")
                        .directory(installed.toFile()))
                .text();
        launcher = Files.createSymbolicLink(folder.resolve("link"), installed.resolve("fabriclore"));
    }

    @Test
    void servesItsSampleAndThenRealMail() throws Exception {
        Process server = command("serve", "--port", "0", "--quiet").start();
        try {
            Client client = Client.of(server.inputReader(UTF_8).readLine());
            assertThat(client.get("/?q=memlock").body()).contains("invented", "/m/");

            Path mbox = Letter.mbox(folder.resolve("story.mbox"), Story.ALL);
            assertThat(finish(command("ingest", mbox.toString())).text()).startsWith("4 added");

            assertThat(client.json("/api/v1/search").get("total").asInt()).isEqualTo(2);
            assertThat(folder.resolve("data/fabriclore/corpus/lists")).isDirectory();
        } finally {
            server.destroyForcibly().waitFor();
        }
    }

    @Test
    void startsFromArchivedClassesAsACheckoutDoes() throws Exception {
        // Java 17 archives no class of a jar whose path holds a space.
        launcher = Files.move(folder.resolve("installed here"), folder.resolve("installed"))
                .resolve("fabriclore");
        ProcessBuilder command = command("search", "memlock");
        command.environment().put("FABRICLORE_JAVA_OPTS", "-Xlog:class+load");

        assertThat(finish(command).text()).contains("org.fabriclore.cli.Main source: shared objects file");
    }

    @Test
    void runsWhereNoCacheCanBeWritten() throws Exception {
        Files.writeString(folder.resolve("cache"), "A file is in the way.");

        assertThat(finish(command("--version")).text()).matches("fabriclore \\S+\n");
    }

    @Test
    void staysUnder130Megabytes() throws IOException {
        assertThat(Files.size(Path.of(System.getProperty("release")))).isLessThan(130_000_000);
    }

    @Test
    void knowsItsVersion() throws Exception {
        assertThat(finish(command("--version")).text()).matches("fabriclore \\d+\\.\\d+\\S*\n");
    }

    @Test
    void aMissingJavaGetsOneLine() throws Exception {
        ProcessBuilder command = command("stats");
        command.environment().put("JAVA_HOME", folder.resolve("nowhere").toString());
        Run run = finish(command);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).hasLineCount(1).contains("Install a JDK");
    }

    private ProcessBuilder command(String... args) {
        ProcessBuilder builder = new ProcessBuilder(
                Stream.concat(Stream.of(launcher.toString()), Stream.of(args)).toList());
        builder.environment().keySet().removeIf(name -> name.startsWith("FABRICLORE_"));
        builder.environment().put("XDG_DATA_HOME", folder.resolve("data").toString());
        builder.environment().put("XDG_CACHE_HOME", folder.resolve("cache").toString());
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        return builder.directory(folder.toFile()).redirectErrorStream(true);
    }

    private static Run finish(ProcessBuilder command) throws IOException, InterruptedException {
        Process process = command.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), output, output);
    }
}
