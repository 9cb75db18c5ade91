package org.fabriclore.ingest;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fabriclore.mail.Digests;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamageTest {
    private TestHome home;
    private String whole;

    @BeforeEach
    void story(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.run("accept", Story.OTHER.id()).text();
        whole = home.state();
    }

    @ParameterizedTest
    @CsvSource({
        "catalogue.db,delete",
        "catalogue.db,cut",
        "catalogue.db,scribble",
        ".tim,delete",
        ".tim,cut",
        ".tim,scribble",
        ".pos,scribble",
        ".dvd,scribble",
        "segments_,delete"
    })
    void checkFindsDamageAndReindexMendsIt(String name, String harm) throws IOException {
        Path file;
        try (Stream<Path> files = Files.walk(home.generation())) {
            file = files.filter(path -> path.getFileName().toString().contains(name))
                    .sorted()
                    .findFirst()
                    .orElseThrow();
        }
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length / 2, bytes.length * 3 / 4, (byte) 0x55);
        switch (harm) {
            case "delete" -> Files.delete(file);
            case "cut" -> Files.write(file, Arrays.copyOf(bytes, bytes.length / 2));
            default -> Files.write(file, bytes);
        }

        Run check = home.run("check");
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out()).contains("damaged", "reindex");

        home.run("reindex").text();
        assertThat(home.run("check").text()).contains("agrees");
        assertThat(home.state()).isEqualTo(whole);
    }

    @Test
    void checkFindsMailThatTheIndexLacks() throws IOException {
        Letter.mbox(
                home.root().resolve("corpus/lists/fabric/local/1/restored.mbox"),
                List.of(Letter.ask("restored", "From a backup", "Put there by hand.")));
        assertThat(home.run("check").out()).contains("new, changed or gone: 1");

        home.run("reindex").text();
        assertThat(home.found("backup")).containsExactly("restored");
    }

    @ParameterizedTest
    @CsvSource({"corpus/format.json", "index/current"})
    void aHomeOfANewerVersionIsRefusedUntouched(String name) throws IOException {
        Path file = home.root().resolve(name);
        Files.writeString(file, Files.readString(file).replaceFirst("\\d+", "999"));
        String more = home.write("more.mbox", List.of(Letter.ask("more", "More", "More mail.")))
                .toString();
        Map<Path, String> before = contents();

        for (Run run : List.of(
                home.run("ingest", more), home.run("reindex"), home.run("search"), home.run("hide", Story.FIX.id()))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.err()).contains("newer fabriclore");
        }
        assertThat(contents()).isEqualTo(before);
    }

    private Map<Path, String> contents() throws IOException {
        Map<Path, String> contents = new TreeMap<>();
        try (Stream<Path> files = Files.walk(home.root())) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                contents.put(file, Digests.hex(Files.readString(file, ISO_8859_1), 16));
            }
        }
        return contents;
    }
}
