package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.junit.jupiter.api.Test;

class ErrorGuideTest {

    @Test
    void aParticularEntryComesBeforeTheErrnos() {
        assertThat(ErrorGuide.about("Cannot create QP (ENOMEM)").orElseThrow().meaning())
                .contains("queue pair");
        assertThat(ErrorGuide.about("foo: cannot grow (ENOMEM)").orElseThrow().meaning())
                .contains("errno 12");
        assertThat(ErrorGuide.about("completion status 12").orElseThrow().meaning())
                .contains("never acknowledged");
        assertThat(ErrorGuide.about("foo: cannot grow")).isEmpty();
    }

    @Test
    void anErrnoAloneOrASanitizersReportIsNotForTheFrontPage() {
        assertThat(List.of("completion status 12", "foo: cannot grow (ENOMEM)", "KASAN: use-after-free in foo", "foo"))
                .filteredOn(ErrorGuide::explainsForUsers)
                .containsExactly("completion status 12");
    }

    @Test
    void everyEntryHasChecksAndNamesAnErrorThatCanBeFound() {
        List<String> starts = Stream.of(
                        Stream.of("completion status ", "async event ", "* (E", "KMSAN: ", "Compiler error: "),
                        RuleBook.rules("errors/formats").stream().map(Rule::name),
                        KnownError.ALL.stream().map(KnownError::title))
                .flatMap(titles -> titles.map(title -> title.split("[$@{]", -1)[0]))
                .filter(start -> start.length() > 3)
                .toList();
        assertThat(RuleBook.rules("query/guide")).isNotEmpty().allSatisfy(rule -> {
            assertThat(rule.all("meaning")).hasSize(1);
            assertThat(rule.all("check")).isNotEmpty();
            String key = rule.name().replaceAll("\\*$", "");
            List<String> found =
                    rule.all(Rule.EXAMPLE).isEmpty() ? starts : FailuresTest.signatures(rule.text(Rule.EXAMPLE));
            assertThat(found).as(key).anyMatch(start -> key.startsWith(start) || start.startsWith(key));
        });
    }
}
