package org.fabriclore.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.archive.ReaderFuzzer;
import org.fabriclore.extract.checks.StateFault;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.errors.LogLine;
import org.fabriclore.extract.facts.Cases;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.mail.MailLink;
import org.fabriclore.rules.Examples;
import org.fabriclore.search.paste.Extraction;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.search.query.Question;
import org.fabriclore.search.results.Addresses;
import org.fabriclore.search.thread.Citation;
import org.fabriclore.testing.Clusters;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Seeds;
import org.fabriclore.testing.Story;
import org.fabriclore.text.Body;
import org.fabriclore.text.Text;

/** A target for Jazzer: any text can be split into zones, read for facts, errors and state, cited, and taken as a query. */
public final class TextFuzzer {

    private static final Vocabulary VOCABULARY = Vocabulary.builtIn();

    private TextFuzzer() {}

    public static void main(String[] args) throws IOException {
        List<Object> seeds = new ArrayList<>(ReaderFuzzer.seeds());
        for (String file : List.of("errors/formats", "errors/wordings", "errors/known")) {
            Examples.in(file).forEach(example -> seeds.add(example.text()));
        }
        Cases.read(StateFault.class, "states.txt").forEach(state -> seeds.add(state.get()[0]));
        seeds.add("0: " + "-".repeat(74) + "\n0: The job of this host ends.\n\nError: x");
        seeds.add("[1,2]<stderr>:Other MPI error, error stack:\nMPID_Init(1)..: no card");
        seeds.addAll(List.of(Kernel.TRACE, Kernel.SECOND.body(), Story.QUESTION.body(), Clusters.ROCKY_SYSTEM));
        Seeds.write(args[0], seeds);
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        Body body = Body.of(text);
        body.blocks().forEach(block -> assertThat(text).contains(body.textOf(block)));
        assertThat(StateFault.in(Text.of(text))).noneMatch(fault -> fault.line().isBlank());
        MailLink.allIn(text);
        Citation citation = new Citation(
                "A title", "Ann", null, List.of("ib"), Addresses.obscure(text), "https://example.org/s/1", null);
        for (Citation.Style style : Citation.Style.values()) {
            assertThat(Citation.reply(List.of(citation), style)).doesNotContain("\u001b");
        }
        try {
            List<Failure> errors = Extraction.of(text, VOCABULARY).errors();
            assertThat(errors).allMatch(error -> error.start() <= error.end() && error.end() <= text.length());
            assertThat(Failures.leading(errors).isPresent()).isEqualTo(!errors.isEmpty());
            assertThat(errors.stream().map(Failure::id))
                    .containsAll(Failures.renamedIn(Text.of(text), errors).values());
            LogLine.in(text, 0, text.length());
            Failures.withoutStorms(text);
            Question.inPaste(text, errors, VOCABULARY);
            Keywords.isPaste(text);
            Question.typed(text, Keywords.parse(text, VOCABULARY), VOCABULARY);
        } catch (BadRequest refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }
}
