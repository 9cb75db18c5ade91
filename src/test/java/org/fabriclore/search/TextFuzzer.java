package org.fabriclore.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.rules.Examples;
import org.fabriclore.search.paste.Extraction;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.text.Body;
import org.fabriclore.text.Text;

/** A target for Jazzer: any text can be split into zones, searched for facts and errors, and taken as a query. */
public final class TextFuzzer {

    private static final Vocabulary VOCABULARY = Vocabulary.builtIn();

    private TextFuzzer() {}

    /** Writes a log in each format and wording to the folder, as the fuzzer would hardly hit on them by chance. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        for (String file : List.of("formats", "wordings", "known")) {
            for (Examples.Example example : Examples.in("errors/" + file)) {
                Files.writeString(folder.resolve(file + example.line()), example.text());
            }
        }
        Files.writeString(
                folder.resolve("block"), "0: " + "-".repeat(74) + "\n0: The job of this host ends.\n\nError: x");
        Files.writeString(
                folder.resolve("stack"), "[1,2]<stderr>:Other MPI error, error stack:\nMPID_Init(1)..: no card");
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        Body body = Body.of(text);
        body.blocks().forEach(block -> assertThat(text).contains(body.textOf(block)));
        try {
            List<Failure> errors = Extraction.of(text, VOCABULARY).errors();
            assertThat(errors).allMatch(error -> error.start() <= error.end() && error.end() <= text.length());
            assertThat(Failures.leading(errors).isPresent()).isEqualTo(!errors.isEmpty());
            assertThat(errors.stream().map(Failure::id))
                    .containsAll(Failures.renamedIn(Text.of(text), errors).values());
            LogLine.in(text, 0, text.length());
            Keywords.isPaste(text);
            Keywords.parse(text, VOCABULARY);
        } catch (BadRequest refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }
}
