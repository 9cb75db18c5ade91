package org.fabriclore.extract.setups;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.Pattern;
import org.fabriclore.rules.Examples;
import org.fabriclore.rules.Examples.Example;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SetupPhrasesTest {

    static List<Example> examples() {
        return Examples.in("setups");
    }

    /** The blank between a fact and the words beside it cannot be written at the edge of an example. */
    @ParameterizedTest
    @MethodSource("examples")
    void eachPhraseFiresOnItsExample(Example example) {
        assertThat(List.of(example.text(), example.text() + " ", " " + example.text()))
                .anyMatch(Pattern.compile(example.pattern()).asPredicate());
    }
}
