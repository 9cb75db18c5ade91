package org.fabriclore.web.api;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fabriclore.corpus.Home;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.ingest.Progress;
import org.fabriclore.ingest.Updater;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.testing.Client;
import org.fabriclore.testing.TestHome;
import org.fabriclore.web.Server;
import org.fabriclore.web.http.Site;

/** A server inside this process, on a free port. */
final class ApiServer implements AutoCloseable {
    final List<String> log = new CopyOnWriteArrayList<>();
    final Site site;
    final Client client;

    private final Server server;

    ApiServer(TestHome folder, String token) throws IOException {
        Home home = Home.open(folder.root());
        Updater updater = new Updater(home, new LuceneBackend(), Progress.SILENT);
        updater.update();
        Snapshots snapshots = new Snapshots(
                home, updater.backend(), Vocabulary.load(home.corpus().vocabulary()));
        site = new Site(snapshots, updater, null, token);
        server = new Server(site, "127.0.0.1", 0, log::add, log::add);
        client = new Client("http://127.0.0.1:" + server.port());
    }

    @Override
    public void close() throws IOException {
        server.close();
        site.snapshots().close();
    }
}
