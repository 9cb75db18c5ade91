package org.fabriclore.cli;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.fabriclore.cli.terminal.ProgressBar;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.index.opensearch.ClusterSettings;
import org.fabriclore.index.opensearch.OpenSearchBackend;
import org.fabriclore.ingest.Freshness;
import org.fabriclore.ingest.Updater;
import org.fabriclore.ingest.VectorStage;
import org.fabriclore.search.Library;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.results.Permalinks;
import org.fabriclore.search.snapshot.Meanings;
import org.fabriclore.search.snapshot.Snapshots;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command takes, and what they open: the home, its backend and its library. */
final class Workspace implements Closeable {
    private static final String LOCAL_SERVER = "http://127.0.0.1:7070";

    @Option(
            names = "--home",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 100,
            description =
                    "The folder with corpus/ and index/. Default: $FABRICLORE_HOME, else the checkout, else ~/.local/share/fabriclore.")
    private @Nullable Path homeOption;

    @Option(
            names = "--public-url",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            order = 101,
            description = "The address that users reach the server at, for links. Default: $FABRICLORE_PUBLIC_URL.")
    private @Nullable String publicUrlOption;

    @Option(
            names = "--opensearch",
            paramLabel = "URL",
            scope = ScopeType.INHERIT,
            order = 102,
            description = "Keep the search index in this cluster. Default: $FABRICLORE_OPENSEARCH, else in the home.")
    private @Nullable String clusterOption;

    @Option(
            names = "--meaning",
            paramLabel = "on|off",
            scope = ScopeType.INHERIT,
            order = 103,
            description = "With off, no vectors are made or used. Default: $FABRICLORE_MEANING, else on.")
    private @Nullable String meaningOption;

    private enum Switch {
        ON,
        OFF
    }

    private final Terminal terminal;
    private final Map<String, String> environment;
    private @Nullable Backend backend;
    private @Nullable Snapshots snapshots;

    Workspace(Terminal terminal, Map<String, String> environment) {
        this.terminal = terminal;
        this.environment = environment;
    }

    Terminal terminal() {
        return terminal;
    }

    Map<String, String> environment() {
        return environment;
    }

    /** Empty where the variable is unset or blank. */
    Optional<String> setting(String variable) {
        return Optional.ofNullable(environment.get(variable)).filter(value -> !value.isBlank());
    }

    Home home() throws IOException {
        Path data = setting("XDG_DATA_HOME")
                .map(Path::of)
                .orElse(Path.of(setting("HOME").orElse(System.getProperty("user.home")), ".local", "share"));
        return Home.open(
                homeOption != null
                        ? homeOption
                        : setting("FABRICLORE_HOME")
                                .or(() -> Optional.ofNullable(System.getProperty("fabriclore.checkout")))
                                .map(Path::of)
                                .orElse(data.resolve("fabriclore")));
    }

    Backend backend() throws IOException {
        if (backend == null) {
            Optional<String> cluster = Optional.ofNullable(clusterOption).or(() -> setting("FABRICLORE_OPENSEARCH"));
            backend = cluster.isEmpty() ? new LuceneBackend() : new OpenSearchBackend(clusterAt(cluster.get()));
        }
        return backend;
    }

    private ClusterSettings clusterAt(String addresses) {
        try {
            return ClusterSettings.of(addresses, this::setting);
        } catch (IllegalArgumentException e) {
            throw new BadRequest(String.valueOf(e.getMessage()));
        }
    }

    Updater updater() throws IOException {

        // A wrong value is refused before the work, and not after it.
        boolean unused = usesMeaning();
        return new Updater(home(), backend(), new ProgressBar(terminal));
    }

    private boolean usesMeaning() {
        String typed = Optional.ofNullable(meaningOption)
                .or(() -> setting("FABRICLORE_MEANING"))
                .orElse("on");
        return BadRequest.choice("--meaning", typed, Switch.class) == Switch.ON;
    }

    /** Makes the vectors that the index lacks. Searching works meanwhile, so what was printed is sent out first. */
    void fillVectors() throws IOException {
        if (usesMeaning()) {
            terminal.out().flush();
            new VectorStage(home(), new ProgressBar(terminal)).fill();
        }
    }

    Snapshots snapshots() throws IOException {
        if (snapshots == null) {
            Home home = home();
            Meanings meanings = usesMeaning() ? new Meanings(home, terminal::tell) : Meanings.NONE;
            snapshots =
                    new Snapshots(home, backend(), Vocabulary.load(home.corpus().vocabulary()), meanings);
        }
        return snapshots;
    }

    /** For a query command: with an index that is fit to read, and a warning where its mail is invented. */
    Library library() throws IOException {
        Library library = quietLibrary();
        if (library.showsSample()) {
            terminal.tell(
                    "This home has only the invented sample mail. `fabriclore sync` or `fabriclore ingest` adds real lists.");
        }
        return library;
    }

    Library quietLibrary() throws IOException {
        new Freshness(updater()).mend(snapshots().vocabulary());
        return new Library(
                snapshots(), new Permalinks(publicUrl().map(URI::toString).orElse(LOCAL_SERVER)));
    }

    Optional<URI> publicUrl() {
        return Optional.ofNullable(publicUrlOption)
                .or(() -> setting("FABRICLORE_PUBLIC_URL"))
                .map(url -> {
                    if (!url.matches("https?://([\\w.-]+|\\[[\\da-fA-F:]+])(:\\d+)?(/[\\w.~/-]*)?")) {
                        throw new BadRequest(
                                "The public address must look like https://kb.example.org/fabriclore, and '" + url
                                        + "' does not.");
                    }
                    return URI.create(url);
                });
    }

    @Override
    public void close() throws IOException {
        try (Backend unused = backend) {
            if (snapshots != null) {
                snapshots.close();
            }
        }
    }
}
