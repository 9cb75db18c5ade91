package org.fabriclore.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleBookTest {

    @Test
    void aShorthandStandsForItsPatternAsOneGroup() throws IOException {
        List<Rule> rules = RuleBook.parse("a.ini", """
                [shorthand pet]
                pattern = cat|dog
                # Comments and blank lines count for nothing.

                [Phrases my pet]
                pattern = my {pet}s{1,2}
                Pattern = {other}
                """);
        assertThat(rules).singleElement().satisfies(rule -> {
            assertThat(List.of(rule.kind(), rule.name(), rule.line())).containsExactly("phrases", "my pet", 5);
            assertThat(rule.expression()).isEqualTo("my (?:cat|dog)s{1,2}|{other}");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "a = b,line 1: a heading",
        "#;[a b,line 2: a heading",
        "[a];;b,line 3: expected key",
        "[a];b =,line 2: b has no"
    })
    void aFaultIsNamedByItsLine(String lines, String message) {
        assertThatThrownBy(() -> RuleBook.parse("a.ini", lines.replace(';', '\n')))
                .hasMessageStartingWith("a.ini, " + message);
    }

    @Test
    void theFingerprintFollowsRulesAndNotExamples() throws IOException {
        String plain = RuleBook.fingerprint(RuleBook.parse("a.ini", "[a]\nb = c"));
        assertThat(RuleBook.fingerprint(RuleBook.parse("b.ini", "[a]\nb = c\nexample = d")))
                .isEqualTo(plain);
        assertThat(RuleBook.fingerprint(RuleBook.parse("a.ini", "[a]\nb = d"))).isNotEqualTo(plain);
    }

    @Test
    void theFingerprintCoversEveryFileThatIsNotForQueries() throws IOException {
        Path folder = Path.of("src/main/resources/rules");
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> folder.relativize(file).toString().replace(".ini", ""))
                            .filter(name -> !name.startsWith("query/")))
                    .containsExactlyInAnyOrderElementsOf(RuleBook.INDEXING);
        }
    }
}
