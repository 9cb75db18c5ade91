package org.fabriclore.sync;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.fabriclore.archive.Fixtures.linksTo;
import static org.fabriclore.archive.Fixtures.mhonarcPage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.fabriclore.corpus.Disk;
import org.fabriclore.corpus.Home;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However a sync ends, the next one ends where a clean one would. */
class SyncFaultsTest extends SyncRig {

    private int requestsLeft = Integer.MAX_VALUE;

    @Override
    public void sleep(Duration duration) throws InterruptedException {
        if (requestsLeft-- == 0) {
            throw new InterruptedException();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void resumesAfterABreakBeforeAnyRequest(boolean pipermail, @TempDir Path homes) throws IOException {
        publish(pipermail);
        int requests = sync().requests();
        var clean = found();
        for (int done = 0; done < requests; done++) {
            corpus = Home.open(homes.resolve("home" + done)).corpus();
            requestsLeft = done;
            assertThatIOException().isThrownBy(this::sync).isInstanceOf(InterruptedIOException.class);
            assertThat(Thread.interrupted()).isTrue();
            site.takeHits();

            assertThat(sync().failures()).isEmpty();
            assertThat(found()).isEqualTo(clean);
            assertThat(site.takeHits()).filteredOn(hit -> hit.status() == 200).hasSize(requests - Math.max(done, 1));
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void survivesAJournalThatIsTornAnywhere(boolean pipermail) throws IOException {
        publish(pipermail);
        sync();
        var clean = found();
        Path journal = Disk.children(corpus.root().resolve("sync")).get(0).resolve("journal.jsonl");
        byte[] whole = Files.readAllBytes(journal);
        for (int length = 0; length < whole.length; length += 97) {
            Files.write(journal, Arrays.copyOf(whole, length));
            Files.write(journal, new byte[length % 2], APPEND);

            assertThat(sync().failures()).isEmpty();
            assertThat(found()).isEqualTo(clean);
        }
    }

    @Test
    void aFullDiskEndsTheSyncWithoutBlamingTheSite() throws IOException {
        Path full = Path.of("/dev/full");
        assumeTrue(Files.isWritable(full));
        publish(true);
        Path download = Files.createSymbolicLink(corpus.scratch().resolve("download"), full);

        assertThatIOException().isThrownBy(this::sync).withMessageContaining("Cannot write " + download);
        assertThat(site.takeNames()).containsExactly("");

        Files.deleteIfExists(download);
        assertThat(sync().failures()).isEmpty();
        assertThat(mails()).containsExactly(1, 2, 3);
    }

    private void publish(boolean pipermail) {
        if (pipermail) {
            site.putVolume("2009-March", 1, 2);
            site.putVolume("2009-May", 3);
        } else {
            site.put("", linksTo("msg00003.html"));
            IntStream.rangeClosed(1, 3)
                    .forEach(n -> site.put(
                            "msg0000" + n + ".html", mhonarcPage(n, "msg0000" + Math.max(1, n - 1) + ".html")));
        }
    }
}
