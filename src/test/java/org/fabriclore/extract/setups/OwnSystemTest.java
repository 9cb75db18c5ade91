package org.fabriclore.extract.setups;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.fabriclore.extract.facts.Cases;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.text.Text;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class OwnSystemTest {

    static List<Arguments> askers() throws IOException {
        return Cases.read(OwnSystemTest.class, "asker.txt");
    }

    static List<Arguments> helpers() throws IOException {
        return Cases.read(OwnSystemTest.class, "helper.txt");
    }

    @ParameterizedTest
    @MethodSource("askers")
    void anAskerRunsWhatTheyNameUnlessTheWordsSayOtherwise(String text, String expected) {
        assertThat(own(text, true)).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("helpers")
    void anybodyElseRunsOnlyWhatTheyClaim(String text, String expected) {
        assertThat(own(text, false)).isEqualTo(expected);
    }

    private static String own(String text, boolean asker) {
        return OwnSystem.facts(Text.of(text), Vocabulary.builtIn().find(text), asker).stream()
                .map(Fact::value)
                .distinct()
                .collect(joining("; "));
    }
}
