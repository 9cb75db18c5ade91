package org.fabriclore.extract.errors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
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
        return Examples.in("errors/known");
    }

    @ParameterizedTest
    @MethodSource("examples")
    void thisVeryWordingNamesItsExample(Example example) {
        KnownError wording = new KnownError(example.rule(), example.pattern());
        Message message = new Message(Text.of(example.text()), 0, 0);
        Failure found = Failures.in(example.text()).get(0);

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
    void everyErrnoIsReadFromItsText() {
        for (Rule.Setting errno : RuleBook.rule("errors/errnos", "errnos").settings()) {
            String[] nameAndText = errno.value().split(" ", 2);
            assertThat(Errno.split("open: " + nameAndText[1]).name()).isEqualTo(nameAndText[0]);
        }
    }
}
