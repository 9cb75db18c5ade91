package org.fabriclore.extract.patches;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.fabriclore.rules.Examples;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PatchRulesTest {

    static List<Examples.Example> examples() {
        return Examples.in("patches");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachPatternReadsItsExample(Examples.Example example) {
        PatchPhrase phrase = PatchPhrase.valueOf(
                example.rule().name().toUpperCase(Locale.ROOT).replace(' ', '_'));

        assertThat(example.text()).containsPattern(example.pattern());
        assertThat(Objects.requireNonNullElse(
                        phrase.value(example.text()), example.rule().name()))
                .isEqualTo(example.result());
    }
}
