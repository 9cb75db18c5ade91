package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fabriclore.rules.Examples;
import org.fabriclore.rules.Examples.Example;
import org.fabriclore.rules.Rule;
import org.fabriclore.rules.RuleBook;
import org.fabriclore.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KnownErrorTest {

    static List<Example> examples() {
        return Stream.of("errors/known", "errors/wordings")
                .flatMap(file -> Examples.in(file).stream())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("examples")
    void thisVeryWordingNamesItsExample(Example example) {
        KnownError wording = new KnownError(example.rule(), example.pattern());
        Message message = Message.around(Text.of(example.text()), 0, 0, Edition.CURRENT);
        Edition edition = example.rule().file().endsWith("known.ini") ? Edition.FIRST : Edition.CURRENT;
        Failure found = ErrorScanner.of(Text.of(example.text()), edition).get(0).toFailure(false);

        assertThat(found.signature()).isEqualTo(example.result());
        assertThat(IntStream.range(0, message.withRest().length())
                        .boxed()
                        .flatMap(at -> wording.matchAt(message, at).stream())
                        .flatMap(match -> wording.name(match, found.frames()).stream()))
                .anyMatch(name -> found.signature().startsWith(name.signature()));
    }

    @Test
    void everyWordingOfACodeNamesThatCode() {
        for (Codes codes : List.of(Codes.STATUSES, Codes.EVENTS)) {
            assertThat(codes.wordings())
                    .isNotEmpty()
                    .allSatisfy(wording -> assertThat(Failures.idOf(wording.text()))
                            .isEqualTo(codes.byNumber(wording.number()).map(Name::id)));
        }
    }

    @Test
    void aRuleRefersOnlyToErrorsThatCanBeFound() {
        List<String> titles = KnownError.ALL.stream().map(KnownError::title).toList();
        assertThat(examples().stream()
                        .flatMap(example ->
                                Stream.of("explains", "supersedes").flatMap(key -> example.rule().items(key).stream())))
                .isNotEmpty()
                .allSatisfy(start -> assertThat(titles)
                        .as(start)
                        .anyMatch(title -> title.startsWith(start) || title.equals(start.replace("MPI_Init", "$1"))));
    }

    @Test
    void everyPhraseFindsItsExample() {
        assertThat(Examples.in("errors/phrases"))
                .isNotEmpty()
                .allSatisfy(example -> assertThat(example.text()).containsPattern(example.pattern()));
    }

    @Test
    void everyErrnoIsReadFromItsText() {
        for (Rule.Setting errno : RuleBook.rule("errors/errnos", "errnos").settings()) {
            String[] nameAndText = errno.value().split(" ", 2);
            assertThat(Errno.split("open: " + nameAndText[1]).name()).isEqualTo(nameAndText[0]);
        }
    }
}
