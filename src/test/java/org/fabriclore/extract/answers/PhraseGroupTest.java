package org.fabriclore.extract.answers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.fabriclore.rules.Examples;
import org.fabriclore.rules.Examples.Example;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PhraseGroupTest {

    static List<Example> examples() {
        return Examples.in("answers");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachPhraseFiresOnItsExample(Example example) {
        String words = NormalizedText.of(example.text(), 0, example.text().length());
        assertThat(words).containsPattern(" (?:" + example.pattern() + ")(?= )");
        String group = example.rule().name().toUpperCase(Locale.ROOT).replace('-', '_');
        assertThat(PhraseGroup.valueOf(group).in(words)).isTrue();
    }
}
