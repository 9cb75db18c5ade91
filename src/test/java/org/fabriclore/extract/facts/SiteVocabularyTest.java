package org.fabriclore.extract.facts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteVocabularyTest {

    private static final String ENTRIES = """
            [hca Acme Falconet]
            vendor = Acme
            names = Falconet
            parts = AF2##*
            ids = 0x7001

            [distro LabOS]
            names = Lab OS
            numbering = update

            [hca ConnectX-5]
            names = blue rack card
            """;

    @TempDir
    Path folder;

    @Test
    void aSiteAddsAdaptersDistrosAndSpellings() throws IOException {
        assertThat(load(ENTRIES).find("An AF210x, vendor_part_id: 28673, labos-3u2, the blue rack card, SLES 11"))
                .extracting(Fact::value)
                .containsExactly("Acme Falconet", "Acme Falconet", "LabOS 3.2", "ConnectX-5", "SLES 11");
    }

    @Test
    void onlyAChangeOfEntriesChangesTheFingerprint() throws IOException {
        String tidy = load(ENTRIES).fingerprint();

        assertThat(tidy).isNotEqualTo(Vocabulary.builtIn().fingerprint());
        assertThat(load("\ufeff# ours\r\n" + ENTRIES.replace("\n", " \r\n")).fingerprint())
                .isEqualTo(tidy);
    }

    @Test
    void anAbsentFolderAndAnEditorsBackupAddNothing() throws IOException {
        Files.writeString(folder.resolve("site.ini~"), ENTRIES);

        assertThat(Vocabulary.load(folder.resolve("absent")).fingerprint())
                .isEqualTo(Vocabulary.load(folder).fingerprint())
                .isEqualTo(Vocabulary.builtIn().fingerprint());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "names = A                            | line 1: a heading such as",
                "[card A]                             | line 1: unknown kind \"card\"",
                "[hca A]                              | line 1: A has no names",
                "[hca A];nmes = A                     | line 2: unknown key \"nmes\"",
                "[hca A];ids = 12g                    | line 2: ids: \"12g\" is not like",
                "[hca A];names = A;near = (           | line 3: near is not a regular expression",
                "[distro A 1];names = A               | line 1: name the product without a version",
                "[distro A];names = A;numbering = odd | line 3: numbering: \"odd\" is none of"
            })
    void aBadEntryIsNamedByFileLineAndCause(String lines, String message) {
        assertThatThrownBy(() -> load(lines.replace(';', '\n')))
                .isInstanceOf(IOException.class)
                .hasMessageContaining("site.ini, " + message);
    }

    private Vocabulary load(String entries) throws IOException {
        Files.writeString(folder.resolve("site.ini"), entries);
        return Vocabulary.load(folder);
    }
}
