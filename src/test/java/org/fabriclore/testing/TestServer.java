package org.fabriclore.testing;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.ingest.Freshness;
import org.fabriclore.ingest.Progress;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.web.Server;
import org.fabriclore.web.http.Site;

/** A server inside this process, on a free port. */
public final class TestServer implements AutoCloseable {
    public final List<String> log = new CopyOnWriteArrayList<>();
    public final Site site;
    public final Client client;

    private final Server server;

    public TestServer(TestHome folder, String token) throws IOException {
        this(folder, token, null, new LuceneBackend());
    }

    public TestServer(TestHome folder, String token, URI publicUrl, Backend backend) throws IOException {
        Home home = Home.open(folder.root());
        Updater updater = new Updater(home, backend, Progress.SILENT);
        new Freshness(updater).catchUp();
        Snapshots snapshots = new Snapshots(
                home, updater.backend(), Vocabulary.load(home.corpus().vocabulary()));
        site = new Site(snapshots, updater, publicUrl, token);
        server = new Server(site, "127.0.0.1", 0, log::add, log::add);
        client = new Client("http://127.0.0.1:" + server.port());
    }

    @Override
    public void close() throws IOException {
        server.close();
        site.snapshots().close();
    }
}
