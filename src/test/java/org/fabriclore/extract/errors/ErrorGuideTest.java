package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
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
        List<String> starts = Stream.concat(
                        Stream.of(
                                "completion status ",
                                "async event ",
                                "* (E",
                                "KMSAN: ",
                                "PMIx: ",
                                "Slurm PMIx: ",
                                "Compiler error: "),
                        KnownError.ALL.stream().map(known -> known.title().split("[$@{]", -1)[0]))
                .filter(start -> start.length() > 3)
                .toList();
        assertThat(RuleBook.rules("query/guide")).isNotEmpty().allSatisfy(rule -> {
            assertThat(rule.all("meaning")).hasSize(1);
            assertThat(rule.all("check")).isNotEmpty();
            String key = rule.name().replaceAll("\\*$", "");
            assertThat(starts).as(key).anyMatch(start -> key.startsWith(start) || start.startsWith(key));
        });
    }
}
