package org.fabriclore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.fabriclore.cli.HomeFuzzer;
import org.fabriclore.corpus.Disk;
import org.fabriclore.extract.ThreadFuzzer;
import org.fabriclore.search.TextFuzzer;
import org.fabriclore.sync.LinkFuzzer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the fuzz targets assert holds for their seeds, so that a fuzzer which is run by hand does not stop at once. */
class FuzzSeedsTest {

    private interface Step<T> {
        void take(T input) throws IOException;
    }

    @TempDir
    Path folder;

    @Test
    void links() throws IOException {
        replay(LinkFuzzer::main, LinkFuzzer::fuzzerTestOneInput);
    }

    @Test
    void text() throws IOException {
        replay(TextFuzzer::main, TextFuzzer::fuzzerTestOneInput);
    }

    @Test
    void threads() throws IOException {
        replay(ThreadFuzzer::main, ThreadFuzzer::fuzzerTestOneInput);
    }

    @Test
    void home() throws IOException {
        HomeFuzzer.fuzzerInitialize();
        try {
            replay(HomeFuzzer::main, HomeFuzzer::fuzzerTestOneInput);
        } finally {
            HomeFuzzer.fuzzerTearDown();
        }
    }

    private void replay(Step<String[]> writer, Step<byte[]> target) throws IOException {
        writer.take(new String[] {folder.toString()});
        assertThat(Disk.children(folder))
                .isNotEmpty()
                .allSatisfy(seed -> assertThatCode(() -> target.take(Files.readAllBytes(seed)))
                        .doesNotThrowAnyException());
    }
}
