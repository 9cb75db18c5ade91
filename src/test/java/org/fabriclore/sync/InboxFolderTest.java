package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InboxFolderTest {

    private TestHome home;
    private Path inbox;
    private GitFixture first;

    @BeforeEach
    void create(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        inbox = folder.resolve("users");
        first = new GitFixture(inbox.resolve("git/0.git")).deliver(1, 2, 3);
    }

    @Test
    void keepsAllMailInOneFileAndNeedsNoRepositoryAfterwards() throws IOException {
        assertThat(ingest(inbox).text()).contains("3 added, 0 already known, 0 skipped");
        first.deliver(4);
        assertThat(ingest(inbox).text()).contains("1 added, 3 already known");
        assertThat(Home.open(home.root()).corpus().files()).hasSize(1);

        Disk.deleteTree(inbox);
        Disk.deleteTree(home.root().resolve("corpus/sync"));
        home.run("reindex").text();
        assertThat(shown()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void aRemovalInALaterEpochHoldsAgainstAStaleCloneUntilTheMailIsDeliveredAgain() throws IOException {
        ingest(first.folder).text();
        GitFixture second =
                new GitFixture(inbox.resolve("git/1.git")).deliver(4).remove(2);
        assertThat(ingest(inbox).text()).contains("1 added");
        ingest(new GitFixture(home.folder().resolve("stale/0.git")).deliver(1, 2, 3).folder)
                .text();
        assertThat(shown()).containsExactly(1, 3, 4);

        second.deliver(2);
        ingest(inbox).text();
        assertThat(shown()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void purgedAndEditedMailLeavesTheCorpus() throws IOException {
        ingest(inbox).text();
        first.rewrite().deliver(1, 5, 3);
        ingest(inbox).text();
        assertThat(shown()).containsExactly(1, 3, 5);

        ingest(new GitFixture(home.folder().resolve("fresh/0.git"))
                        .purged(1)
                        .purged(5)
                        .deliver(3)
                        .folder)
                .text();
        assertThat(shown()).containsExactly(3);
    }

    @Test
    void anotherRepositoryAtTheSamePlaceRemovesNothing() throws IOException {
        ingest(inbox).text();
        first.rewrite().deliver(7);
        ingest(inbox).text();
        assertThat(shown()).containsExactly(1, 2, 3, 7);
    }

    @Test
    void followsAV1InboxAndLinksItsPages() throws IOException {
        String one = "ab/" + "1".repeat(38);
        String two = "cd/" + "2".repeat(38);
        GitFixture v1 = new GitFixture(home.folder().resolve("old"))
                .commit("two", Map.of(one, GitFixture.mail(1), two, GitFixture.mail(2)));
        ingest(v1.folder).text();
        v1.commit("rm", Map.of(two, GitFixture.mail(2)));
        ingest(v1.folder, "--base-url", "https://example.org/old").text();

        assertThat(home.run("export").jsonLines())
                .map(mail -> mail.get("source_url").asText())
                .containsExactly("https://example.org/old/2@example.org/");
    }

    @Test
    void namesTheDamageAndKeepsTheRest() throws IOException {
        first.lose(GitFixture.mail(2));
        Files.createDirectories(inbox.resolve("git/1.git"));

        assertThat(ingest(inbox).err())
                .contains(
                        "0.git (cannot read the mail in blob "
                                + GitFixture.blobOf(GitFixture.mail(2)).name(),
                        "1.git (");
        assertThat(shown()).containsExactly(1, 3);
    }

    @Test
    void aBundleThatWasDeletedComesAgain() throws IOException {
        ingest(inbox).text();
        Files.delete(Home.open(home.root()).corpus().files().get(0).path());
        ingest(inbox).text();
        assertThat(shown()).containsExactly(1, 2, 3);
    }

    private Run ingest(Path path, String... more) {
        return home.run(Stream.concat(Stream.of("ingest", path.toString(), "--list", "users"), Stream.of(more))
                .toArray(String[]::new));
    }

    private List<Integer> shown() {
        return home.run("export").jsonLines().stream()
                .map(mail -> Integer.parseInt(mail.get("message_id").asText().replace("@example.org", "")))
                .sorted()
                .toList();
    }
}
