package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.archive.Fixtures.gzip;
import static org.fabriclore.archive.Fixtures.volume;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fabriclore.mail.Mail;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {

    private static final String HEAD = "From: ann@example.org\nMessage-ID: <1@example.org>\n";

    /** Gzip members in a row unpack as one stream, so a large file costs little to make. */
    static byte[] megabytes(String before, String line, int count, String after) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        byte[] megabyte = gzip(line.repeat(Limits.MEGABYTE / line.length()));
        file.writeBytes(gzip(before));
        IntStream.range(0, count).forEach(any -> file.writeBytes(megabyte));
        file.writeBytes(gzip(after));
        return file.toByteArray();
    }

    @Test
    void aLineOfTenMegabytesIsRead() {
        Found found = Found.in("v", megabytes(volume(1), "x", 10, "\n" + volume(2)));
        assertThat(found.mails())
                .map(mail -> mail.body().length() / Limits.MEGABYTE)
                .containsExactly(10, 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x          | 51 | larger than the limit of 50 MB
            1234567\\n | 51 | larger than the limit of 50 MB
            a\\n       | 4  | longer than the limit of 2000000 lines
            a\\r       | 4  | longer than the limit of 2000000 lines
            """)
    void anOversizedMailIsSetAsideByNameAndItsNeighboursAreRead(String line, int size, String reason) {
        Found found = Found.in("v", megabytes(volume(1, 2), line.translateEscapes(), size, "\n" + volume(3)));
        assertThat(found.ids()).containsExactly("1@example.org", "3@example.org");
        assertThat(found.skips()).containsExactly("v, mail 2 <2@example.org>: " + reason + " for one mail");
    }

    @Test
    void attachmentsTagsAndPagesCountTowardsTheLines() {
        String half = "a\n".repeat(Limits.MAIL_LINES / 2 + 9);
        String tags = "<br>".repeat(Limits.MAIL_LINES + 1);
        assertThat(List.of(
                        HEAD
                                + MimeTest.multipart(
                                        "mixed", "b", "\n" + half, "Content-Type: text/x-log; name=a\n\n" + half),
                        HEAD + "Content-Type: text/html\n\n" + tags,
                        Fixtures.hypermailPage(1).replace("INIT", tags),
                        "Hello, is it up?\n" + half + half))
                .allSatisfy(file -> assertThat(Found.in("a.eml", file).skips())
                        .containsExactly("a.eml: longer than the limit of 2000000 lines for one mail"));
    }

    @Test
    void aFileOfOneOversizedMailIsWorthKeeping(@TempDir Path folder) throws IOException {
        byte[] file = megabytes(HEAD + "\n", "x", 51, "");
        assertThat(Archives.refusal(Files.write(folder.resolve("a.eml"), file))).isEmpty();
        assertThat(Found.in("a.eml", file).skips()).singleElement().asString().contains("limit of 50 MB");
    }

    @Test
    void unpackingStopsAtItsLimit() {
        Found found = Found.in("v", megabytes(volume(1, 2), "x", 270, ""));
        assertThat(found.ids()).containsExactly("1@example.org");
        assertThat(found.skips()).last().asString().contains("unpacks to more than 256 MB");
    }

    @Test
    void packingMayBeEightLayersDeep() {
        List<byte[]> layers =
                Stream.iterate(Found.bytes(volume(1)), Fixtures::gzip).limit(10).toList();
        assertThat(Found.in("v", layers.get(8)).ids()).hasSize(1);
        assertThat(Found.in("v", layers.get(9)).skips()).containsExactly("v: packed more than 8 layers deep");
    }

    @Test
    void mimeMayBeFiftyLevelsDeep() {
        String part = "\nText.";
        for (int level = 0; level < Limits.MIME_DEPTH; level++) {
            part = MimeTest.multipart("mixed", "b" + level + "x", part);
        }
        assertThat(Found.in("a.eml", HEAD + part).only().body()).isEqualTo("Text.");
        assertThat(Found.in("a.eml", HEAD + MimeTest.multipart("mixed", "top", part))
                        .skips())
                .singleElement()
                .asString()
                .contains("the limit is 50 levels");
    }

    @Test
    void aMailOfTooManyPartsIsReported() {
        String[] parts = Collections.nCopies(Limits.MIME_PARTS + 1, "\nx").toArray(String[]::new);
        assertThat(Found.in("a.eml", HEAD + MimeTest.multipart("mixed", "b", parts))
                        .skips())
                .singleElement()
                .asString()
                .contains("more than 2000 MIME parts");
    }

    @Test
    void aMailIsFoundBehindAVeryLongField() {
        String mail = "From ann@example.org Mon Mar  2 09:15:00 2009\nX-Trace: " + "x".repeat(100_000) + "\n" + HEAD;
        assertThat(Found.in("v", mail + "\nOne\n\n" + mail + "\nTwo\n").mails())
                .map(Mail::body)
                .containsExactly("One", "Two");
    }

    @Test
    void deepHtmlIsRead() {
        String html = "Content-Type: text/html\n\n" + "<div><b>".repeat(20_000) + "Text.";
        assertThat(Found.in("a.eml", HEAD + html).only().body()).isEqualTo("Text.");
    }
}
