package org.fabriclore.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.ingest.BackendWatch;
import org.fabriclore.ingest.Progress;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.web.Server;
import org.fabriclore.web.http.Site;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "serve",
        description = "Bring the index up to date, and serve the web pages and the JSON API.",
        footer =
                "%nThe server is read-only unless $FABRICLORE_TOKEN is set; whoever has that token can accept answers.")
final class ServeCommand implements Callable<Integer> {
    private static final Duration BACKEND_LOOKS = Duration.ofSeconds(5);

    @Option(names = "--port", paramLabel = "PORT", description = "Default: 7070. With 0, any free port.")
    private int port = 7070;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Default: 127.0.0.1, this machine only. 0.0.0.0 serves everybody.")
    private String host = "127.0.0.1";

    @Option(names = "--quiet", description = "Do not log requests.")
    private boolean quiet;

    private final Workspace workspace;

    ServeCommand(Workspace workspace) {
        this.workspace = workspace;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (port < 0 || port > 65_535) {
            throw new BadRequest("--port must be from 0 to 65535.");
        }
        Terminal terminal = workspace.terminal();
        Updater updater = workspace.updater();
        Site site = new Site(
                workspace.snapshots(),
                new Updater(updater.home(), updater.backend(), Progress.SILENT),
                workspace.publicUrl().orElse(null),
                workspace.setting("FABRICLORE_TOKEN").orElse(null));
        try (BackendWatch watch =
                new BackendWatch(updater, workspace.snapshots().vocabulary(), terminal::tell)) {
            watch.start(BACKEND_LOOKS, this::fillVectors);
            serve(site, updater, terminal);
        }
        return 0;
    }

    private void serve(Site site, Updater updater, Terminal terminal) throws IOException, InterruptedException {
        Server server = new Server(site, host, port, quiet ? line -> {} : terminal::tell, terminal::tell);
        Runtime.getRuntime().addShutdownHook(new Thread(server::close));
        terminal.line(
                "Serving ",
                updater.home().root(),
                " at http://",
                host.contains(":") ? "[" + host + "]" : host,
                ":",
                server.port(),
                site.prefix(),
                "/");
        terminal.out().flush();
        fillVectors();
        Thread.currentThread().join();
    }

    private void fillVectors() {
        try {
            workspace.fillVectors();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
