package org.fabriclore.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What wrk gets from a server, and how the server's memory moves meanwhile. */
record Load(long perSecond, long errors, List<Long> megabytes) {
    private static final String SCRIPT = """
            local paths, at = {}, 0
            function init(args)
              for line in io.lines(args[1]) do paths[#paths + 1] = line end
            end
            function request()
              at = at % #paths + 1
              return wrk.format("GET", paths[at])
            end
            function done(run)
              local e = run.errors
              print(string.format("%d %d", run.requests * 1e6 / run.duration, e.connect + e.read + e.write + e.status + e.timeout))
            end
            """;

    static Load on(Served server, List<String> searches, Path work) throws IOException, InterruptedException {
        Path script = Files.writeString(work.resolve("load.lua"), SCRIPT);
        Path paths = Files.write(
                work.resolve("paths"), searches.stream().map(Served::searchPath).toList());
        Process wrk = new ProcessBuilder(
                        "wrk", "-t1", "-c32", "-d60s", "-s", script.toString(), server.base(), "--", paths.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<Long> megabytes = new ArrayList<>();
        for (boolean done = false; !done; ) {
            done = wrk.waitFor(21, TimeUnit.SECONDS);
            megabytes.add(server.residentMegabytes());
        }
        List<String> report = wrk.inputReader(UTF_8).lines().toList();
        String[] figures = report.get(report.size() - 1).split(" ", -1);
        return new Load(Long.parseLong(figures[0]), Long.parseLong(figures[1]), megabytes);
    }

    @Override
    public String toString() {
        return perSecond + " searches a second, " + errors + " errors; resident MB each 20 s: " + megabytes;
    }
}
