package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The wall time and peak resident memory of one command. */
record Cost(double seconds, double megabytes) implements Figure {
    /** The command must succeed. */
    static Cost of(List<String> command) throws IOException, InterruptedException {
        List<String> timed = new ArrayList<>(List.of("/usr/bin/time", "-f", "%M"));
        timed.addAll(command);
        long start = System.nanoTime();
        Process process = new ProcessBuilder(timed)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
        List<String> errors = process.errorReader(ISO_8859_1).lines().toList();
        if (process.waitFor() != 0) {
            throw new IOException(command.get(0) + " failed: " + errors);
        }
        return new Cost((System.nanoTime() - start) / 1e9, Long.parseLong(errors.get(errors.size() - 1)) * 1024 / 1e6);
    }

    @Override
    public double value() {
        return seconds;
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f s", seconds);
    }
}
