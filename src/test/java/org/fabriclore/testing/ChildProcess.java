package org.fabriclore.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.fabriclore.cli.Main;

/** The command line in a process of its own, for what signals and limits do to it. */
public final class ChildProcess implements AutoCloseable {
    private final Process process;
    private final BufferedReader output;

    /** {@code before} is what the shell runs first, such as a {@code ulimit}. */
    public ChildProcess(TestHome home, String before, String... args) throws IOException {
        this(Main.class, home, before, args);
    }

    public ChildProcess(Class<?> main, TestHome home, String before, String... args) throws IOException {
        List<String> command = new ArrayList<>(List.of("sh", "-c", before + "\nexec \"$@\"", "sh"));
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        // A killed process leaves its unpacked native libraries behind.
        command.add("-Djava.io.tmpdir=" + home.folder());
        command.addAll(List.of("-Xmx256m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().keySet().removeIf(name -> name.startsWith("FABRICLORE_"));
        builder.environment().putAll(home.environment());
        process = builder.start();
        output = process.inputReader(UTF_8);
    }

    public String nextLine() throws IOException {
        return output.readLine();
    }

    /** Waits for the end. Both streams are in {@code out}. */
    public Run finish() throws InterruptedException {
        String rest = output.lines().collect(Collectors.joining("\n"));
        return new Run(process.waitFor(), rest, "");
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    /** Sends SIGTERM. */
    public void terminate() {
        process.toHandle().destroy();
    }

    /** Sends SIGKILL, and waits. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
