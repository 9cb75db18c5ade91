package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.pack;
import static org.fabriclore.archive.Fixtures.tar;
import static org.fabriclore.archive.Fixtures.volume;
import static org.fabriclore.archive.Fixtures.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ContainersTest {

    private static final byte[] VOLUME = Found.bytes(volume(1, 2));

    static Stream<byte[]> packings() {
        return Stream.of(
                gzip(VOLUME),
                gzip(gzip(VOLUME)),
                joined(gzip(volume(1)), gzip(volume(2))),
                gzip(joined(gzip(volume(1)), gzip(volume(2)))),
                joined(gzip(VOLUME), new byte[512]),
                pack(VOLUME, BZip2CompressorOutputStream::new),
                pack(VOLUME, XZCompressorOutputStream::new),
                gzip(tar(Map.of("ib/list.mbox", VOLUME))),
                zip(Map.of("a", gzip(volume(1)), "b", tar(Map.of("c", volume(2))))));
    }

    private static byte[] joined(byte[] first, byte[] second) {
        return Found.latin1(new String(first, ISO_8859_1) + new String(second, ISO_8859_1));
    }

    @ParameterizedTest
    @MethodSource("packings")
    void packingIsToldByContent(byte[] packed) {
        assertThat(Found.in("download", packed)).isEqualTo(Found.in("download.gz", VOLUME));
    }

    @Test
    void aPackedTreeLinksItsMailLikeAnUnpackedOne() {
        Map<String, String> tree = Map.of(
                "2009-March.txt", volume(1, 2),
                "2009-April.txt", volume(3),
                "2009-March/thread.html", Fixtures.threadIndex(1, 2),
                "2009-April/000003.html", Fixtures.pipermailPage(3));
        assertThat(Found.in("ib.tgz", gzip(tar(tree)))).isEqualTo(Found.in(tree));
    }

    @Test
    void anEntrysNameCannotClimbOut() {
        assertThat(Found.in("ib.zip", zip(Map.of("../../0001.html", Fixtures.hypermailPage(1))))
                        .copy()
                        .url())
                .isEqualTo(Found.BASE + "0001.html");
    }

    @Test
    void aBadEntryIsNamedAndTheRestIsRead() {
        Found found = Found.in("ib.tar", tar(Map.of("a.gz", Arrays.copyOf(gzip(VOLUME), 12), "b", volume(3))));
        assertThat(found.skips()).containsExactly("ib.tar!a.gz: cut off before its end");
        assertThat(found.ids()).containsExactly("3@example.org");
    }

    @Test
    void aCutOffFileGivesTheMailBeforeTheBreak() {
        byte[] packed = gzip(volume(IntStream.range(0, 300).toArray()));
        Found found = Found.in("v.gz", Arrays.copyOf(packed, packed.length / 2));
        assertThat(found.skips()).containsExactly("v.gz: cut off before its end");
        assertThat(found.mails())
                .hasSizeGreaterThan(50)
                .allMatch(mail -> mail.body().endsWith("INIT."));
    }

    @Test
    void refusesWhatHoldsNoMail(@TempDir Path folder) throws IOException {
        assertThat(Archives.refusal(Files.write(folder.resolve("a"), new byte[0])))
                .contains("empty");
        assertThat(Archives.refusal(Files.write(folder.resolve("b"), gzip("Buy cables."))))
                .contains("not mail");
        assertThat(Archives.refusal(Files.write(folder.resolve("c"), zip(Map.of("a", "x", "b", VOLUME)))))
                .isEmpty();
    }
}
