package org.fabriclore.ingest;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Mark;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.index.Backend;
import org.fabriclore.index.Unavailable;
import org.fabriclore.index.lucene.LuceneBackend;
import org.fabriclore.search.snapshot.Snapshot;
import org.fabriclore.search.snapshot.Snapshots;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A backend that goes away and comes back. */
class OutageTest {
    private final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    private volatile boolean down = true;
    private TestHome home;
    private Updater updater;
    private Vocabulary vocabulary;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        Backend lucene = new LuceneBackend();
        Backend unreliable = (Backend) Proxy.newProxyInstance(
                Backend.class.getClassLoader(), new Class<?>[] {Backend.class}, (proxy, method, arguments) -> {
                    if (down && !method.getName().equals("name")) {
                        throw new Unavailable("The cluster is down.", null);
                    }
                    return method.invoke(lucene, arguments);
                });
        home = new TestHome(folder);
        updater = new Updater(Home.open(home.root()), unreliable, Progress.SILENT);
        vocabulary = Vocabulary.load(updater.home().corpus().vocabulary());
    }

    @Test
    void mailStaysPendingUntilTheNextRun() throws IOException {
        home.ingest(Story.OTHER);
        Path generation = home.generation();
        Path more = home.write("more.mbox", List.of(Story.QUESTION, Story.FIX));

        assertThatThrownBy(() -> updater.take(intake -> intake.add(more, "fabric", null)))
                .hasMessageContainingAll("The cluster is down.", "The mail is saved");
        assertThat(home.run("check").out()).contains("Threads that are not indexed yet: 1.");

        assertThat(home.found("zebra")).hasSize(1);
        assertThat(home.generation()).isEqualTo(generation);
    }

    @Test
    void aServerFollowsMarksThatHadToWait() throws Exception {
        home.ingest("story.mbox", Story.ALL);
        try (BackendWatch watch = new BackendWatch(updater, vocabulary, log::add)) {
            watch.start(Duration.ofMillis(10));
            assertThatThrownBy(() -> updater.mark(new Mark(Mark.Action.HIDE, Story.FIX.id())))
                    .hasMessageContaining("The mark is saved");
            assertThat(home.run("check").status()).isEqualTo(1);

            comeBack();

            assertThat(home.run("check").status()).isZero();
            assertThat(home.found("zebra")).isEmpty();
        }
    }

    @Test
    void aServerWithNoIndexNamesTheCauseAndMakesOneLater() throws Exception {
        try (BackendWatch watch = new BackendWatch(updater, vocabulary, log::add);
                Snapshots snapshots = new Snapshots(updater.home(), updater.backend(), vocabulary)) {
            watch.start(Duration.ofMillis(10));
            assertThatThrownBy(() -> snapshots.use(Snapshot::generation)).hasMessage("The cluster is down.");

            comeBack();

            assertThat(snapshots.use(Snapshot::generation).recipe().sample()).isTrue();
        }
    }

    private void comeBack() throws InterruptedException {
        assertThat(log.poll(1, MINUTES)).startsWith("The cluster is down.");
        down = false;
        assertThat(log.poll(1, MINUTES)).contains("is back");
    }
}
