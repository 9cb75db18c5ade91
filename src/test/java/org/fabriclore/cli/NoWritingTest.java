package org.fabriclore.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fabriclore.cli.terminal.Terminal;
import org.fabriclore.corpus.Home;
import org.fabriclore.corpus.Mark;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.testing.TestServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reading needs no writing, and what could not be written is told. */
@Timeout(120)
class NoWritingTest {
    private TestHome home;

    @BeforeEach
    void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
    }

    @Test
    void aServerReadsWhereSqliteCanMakeNoLockFileAndSeesLaterMail() throws IOException {
        // Permissions do not stop root, and a link that leads nowhere stops everybody.
        Path lockFile =
                Files.createSymbolicLink(home.generation().resolve("catalogue.db-shm"), Path.of("/nowhere/shm"));
        assertThat(home.found("racks")).containsExactly("question");
        try (TestServer server = new TestServer(home, null)) {
            assertThat(server.client.json("/api/v1/search?q=racks").get("results"))
                    .hasSize(1);

            Files.delete(lockFile);
            home.ingest(Letter.ask("late", "A latecomer", "Just arrived."));
            assertThat(server.client.json("/api/v1/search?q=latecomer").get("results"))
                    .hasSize(1);
        }
    }

    @Test
    void anIndexThatCannotBeUpdatedIsReadWithAWarning() throws IOException {
        Home.open(home.root()).corpus().marks().append(new Mark(Mark.Action.ACCEPT, Story.OTHER.id()));
        Path lock = home.root().resolve("corpus/writer.lock");
        Files.delete(lock);
        Files.createDirectory(lock);

        Run search = home.run("search", "racks");
        assertThat(search.text()).contains("Jobs die across racks");
        assertThat(search.err()).contains("may lack the latest", "writer.lock");
    }

    @Test
    void aTemporaryFolderThatCannotBeWrittenIsNamed() throws Exception {
        Path file = Files.createFile(home.folder().resolve("no-folder"));
        try (ChildProcess search =
                new ChildProcess(home, "export _JAVA_OPTIONS=-Djava.io.tmpdir=" + file, "search", "racks")) {
            assertThat(search.finish().out())
                    .contains("fabriclore: SQLite could not be unpacked into the temporary folder " + file);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"search", "stats", "export", "check", "--help"})
    void outputThatCouldNotBeWrittenIsAFailure(String command) {
        PrintWriter closed = new PrintWriter(new StringWriter());
        closed.close();
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), closed, new PrintWriter(err), false, false);

        assertThat(Main.run(terminal, home.environment(), command)).isEqualTo(1);
        assertThat(err.toString()).containsOnlyOnce("The output is incomplete");
    }
}
