package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.testing.ChildProcess;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.fabriclore.thread.Identity;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(300)
class IndexingStageTest {

    @Test
    void aThreadThatDoesNotFitInMemoryIsNamedAndTheRestIsKept(@TempDir Path folder) throws Exception {
        TestHome home = new TestHome(folder);
        Letter first = Letter.ask("big", "Logs", "Here they come.");
        List<Letter> letters = new ArrayList<>(Story.ALL);
        letters.add(first);
        for (int i = 0; i < 40; i++) {
            letters.add(first.reply("big" + i, "Hal Helper", ("x".repeat(999) + "\n").repeat(2000)));
        }
        String file = home.write("all.mbox", letters).toString();

        try (ChildProcess ingest = new ChildProcess(home, "export _JAVA_OPTIONS=-Xmx64m", "ingest", file)) {
            assertThat(ingest.finish().text()).contains(Identity.shortId(first.id()) + " could not be studied");
        }

        assertThat(home.found("racks")).containsExactly("question");
        assertThat(home.run("check").out()).contains(Identity.shortId(first.id()) + " could not be studied");
    }
}
