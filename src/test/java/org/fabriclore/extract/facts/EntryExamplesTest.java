package org.fabriclore.extract.facts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fabriclore.rules.Examples;
import org.fabriclore.rules.Examples.Example;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EntryExamplesTest {
    private static final List<Rule> RULES = RuleBook.rules("facts/");
    private static final Lexicon LEXICON = new Lexicon(Vocabulary.builtInEntries(false));

    static List<Example> examples() {
        return Examples.in("facts/");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void thisVeryEntryFindsItsExample(Example example) {
        Entry entry = LEXICON.entries().get(RULES.indexOf(example.rule()));
        assertThat(new FactScanner(LEXICON, example.text(), null).mentions())
                .filteredOn(mention -> mention.entry().equals(entry))
                .extracting(mention -> mention.fact().value())
                .contains(example.result());
    }

    @Test
    void everyNamedEntryHasAnExample() {
        assertThat(RULES)
                .filteredOn(rule -> !rule.name().isEmpty())
                .noneMatch(rule -> rule.all(Rule.EXAMPLE).isEmpty());
    }
}
