package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The product as users run it: through the launcher, with its default heap. */
record Fabriclore(Path launcher, Path home) {
    Cost run(String... args) throws IOException, InterruptedException {
        return Cost.of(command(args));
    }

    /** Through the environment, which a release without vectors ignores. */
    Cost ingestWithoutVectors(Path mail) throws IOException, InterruptedException {
        return Cost.of(
                Stream.concat(Stream.of("env", "FABRICLORE_MEANING=off"), command("ingest", mail.toString()).stream())
                        .toList());
    }

    /** The same program and home, laid out in a folder as the release archive has it. */
    Fabriclore installedIn(Path folder) throws IOException {
        Files.copy(
                launcher.resolveSibling("target/fabriclore.jar"),
                Files.createDirectories(folder.resolve("lib")).resolve("fabriclore.jar"));
        return new Fabriclore(
                Files.copy(launcher, folder.resolve("fabriclore"), StandardCopyOption.COPY_ATTRIBUTES), home);
    }

    Served serve() throws IOException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command("serve", "--port", "0", "--quiet"))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String line = Objects.requireNonNull(process.inputReader(UTF_8).readLine(), "The server did not start.");
        String base = line.replaceFirst(".* at (http://\\S+)/$", "$1");
        new Served(process, base, 0).get("/healthz");
        return new Served(process, base, (System.nanoTime() - start) / 1e9);
    }

    Path index() {
        return home.resolve("index");
    }

    private List<String> command(String... args) {
        return Stream.concat(Stream.of(launcher.toString(), "--home", home.toString()), Stream.of(args))
                .toList();
    }
}
