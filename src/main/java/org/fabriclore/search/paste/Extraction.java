package org.fabriclore.search.paste;

import java.util.List;
import org.fabriclore.extract.errors.Failure;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.setups.OwnSystem;
import org.fabriclore.extract.setups.Setup;
import org.fabriclore.extract.setups.Setups;
import org.fabriclore.text.Text;

/** What a text says about systems and failures. Spans lie in that text. */
public record Extraction(List<Fact> facts, List<Failure> errors, List<Setup> setups) {

    public static Extraction of(String written, Vocabulary vocabulary) {
        Text text = Text.of(written);
        List<Fact> facts = vocabulary.find(text);
        List<Failure> errors = Failures.in(text);
        return new Extraction(facts, errors, Setups.inReport(text, OwnSystem.facts(text, facts, true), errors));
    }
}
