package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.fabriclore.corpus.Disk;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder of {@code untidy-mail} has an archive, and in {@code expect.json} what its export must show. */
class UntidyMailTest {

    static List<Path> cases() throws Exception {
        return Disk.children(
                Path.of(UntidyMailTest.class.getResource("/untidy-mail").toURI()));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void givesWhatACleanFileWould(Path folder, @TempDir Path scratch) throws IOException {
        JsonNode expected = Run.parse(Files.readString(folder.resolve("expect.json")));
        TestHome home = new TestHome(scratch);
        home.run("ingest", folder.toString(), "--list", "case").text();
        List<JsonNode> mails = home.run("export").jsonLines();

        assertThat(mails)
                .as(expected.get("why").asText())
                .hasSize(expected.get("messages").asInt());
        assertThat(mails.stream().map(mail -> mail.get("thread_id")).distinct())
                .hasSize(expected.get("threads").asInt());
        for (JsonNode check : expected.get("checks")) {
            assertThat(mails)
                    .anySatisfy(mail -> check.properties().forEach(field -> {
                        if (field.getKey().equals("body_contains")) {
                            assertThat(mail.get("body").asText())
                                    .contains(field.getValue().asText());
                        } else {
                            assertThat(mail.get(field.getKey())).isEqualTo(field.getValue());
                        }
                    }));
        }
    }

    @Test
    void anOversizedMailIsReportedAndStaysInTheCorpus(@TempDir Path scratch) throws IOException {
        byte[] packed = LimitsTest.megabytes(Fixtures.volume(1, 2), "x", 51, "");
        TestHome home = new TestHome(scratch);
        Run run = home.run(
                "ingest", Files.write(scratch.resolve("big.gz"), packed).toString(), "--list", "ib");
        assertThat(run.text()).contains("1 added", "1 skipped");
        assertThat(run.err()).contains("big.gz, mail 2 <2@example.org>: larger than the limit of 50 MB");
        assertThat(home.root().resolve("corpus/lists/ib/local/1/big.gz")).hasBinaryContent(packed);
    }

    @Test
    void aMailFromSeveralSourcesIsOneMailWithAllItsLists(@TempDir Path scratch) throws IOException {
        TestHome home = new TestHome(scratch);
        Map<String, String> sources = Map.of(
                "text", Fixtures.volume(1), "hypermail", Fixtures.hypermailPage(1), "mhonarc", Fixtures.mhonarcPage(1));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            Path file = Files.writeString(scratch.resolve(source.getKey()), source.getValue());
            home.run("ingest", file.toString(), "--list", source.getKey(), "--base-url", Found.BASE)
                    .text();
        }
        assertThat(home.run("export").jsonLines())
                .singleElement()
                .satisfies(mail -> assertThat(mail.get("lists"))
                        .map(JsonNode::asText)
                        .containsExactly("hypermail", "mhonarc", "text"));
        assertThat(home.run("show", "1@example.org", "--json").text())
                .contains(Found.BASE + "hypermail", Found.BASE + "mhonarc");
    }
}
