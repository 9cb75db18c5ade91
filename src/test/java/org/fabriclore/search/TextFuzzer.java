package org.fabriclore.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.search.paste.Extraction;
import org.fabriclore.search.query.BadRequest;
import org.fabriclore.search.query.Keywords;
import org.fabriclore.text.Body;

/** A target for Jazzer: any text can be split into zones, searched for facts and errors, and taken as a query. */
public final class TextFuzzer {

    private static final Vocabulary VOCABULARY = Vocabulary.builtIn();

    private TextFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) {
        String text = new String(bytes, UTF_8);
        Body body = Body.of(text);
        body.blocks().forEach(block -> assertThat(text).contains(body.textOf(block)));
        try {
            Extraction.of(text, VOCABULARY);
            Keywords.parse(text, VOCABULARY);
        } catch (BadRequest refused) {
            assertThat(refused.getMessage()).isNotBlank();
        }
    }
}
