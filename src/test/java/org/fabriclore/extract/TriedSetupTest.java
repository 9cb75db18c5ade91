package org.fabriclore.extract;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Mail;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.ThreadedMail;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TriedSetupTest {
    private static final String REPORT = "We run OFED 1.4 on SLES 11 with ConnectX cards. Every job hangs.";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ada | It works with OFED 1.4.2.                   | works: OFED 1.4.2, ConnectX, SLES 11
            ada | It also hangs on RHEL 5.3.                  | fails: RHEL 5.3, ConnectX
            ada | It works with InfiniPath cards.             | works: InfiniPath
            ada | It works with Open MPI 1.2.8.               | works: Open MPI 1.2.8
            ben | For me it works with OFED 1.4.2.            | works: OFED 1.4.2
            ada | > Did you try the other compiler yet?\\n> Then build it again from the tarball.\\n> This has worked for me on openSUSE 11.1.\\n\\nNot yet. |
            """)
    void aFollowUpInheritsItsAuthorsSystem(String author, String reply, String expected) {
        ThreadStudy study = new Extractor(Vocabulary.builtIn(), MarkState.of(List.of()))
                .study(new MailThread(
                        "t", List.of(mail(1, "ada", REPORT), mail(2, author, reply.replace("\\n", "\n")))))
                .orElseThrow();

        assertThat(study.mails().get(1).setups()).hasSize(1);
        assertThat(TriedSetup.in(study).stream()
                        .skip(1)
                        .map(TriedSetupTest::inWords)
                        .findFirst()
                        .orElse(null))
                .isEqualTo(expected);
    }

    private static String inWords(TriedSetup tried) {
        return tried.setup().outcome().key() + ": "
                + tried.facts().stream().map(stated -> stated.fact().value()).collect(joining(", "));
    }

    private static ThreadedMail mail(int number, String name, String body) {
        Author author = new Author(name, name + "@example.org");
        Instant date = Instant.parse("2009-03-02T09:00:00Z").plusSeconds(number);
        Mail mail = new Mail("m" + number, List.of(), "Jobs hang", author, date, body, List.of());
        return new ThreadedMail("m" + number, number == 1 ? null : "m1", mail, List.of("users"), List.of());
    }
}
