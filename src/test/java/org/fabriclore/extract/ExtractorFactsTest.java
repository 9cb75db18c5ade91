package org.fabriclore.extract;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.fabriclore.corpus.MarkState;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.extract.setups.Outcome;
import org.fabriclore.mail.Author;
import org.fabriclore.mail.Mail;
import org.fabriclore.thread.MailThread;
import org.fabriclore.thread.ThreadedMail;
import org.junit.jupiter.api.Test;

/** Whose words a thread's facts are read from. */
class ExtractorFactsTest {

    private static final String REPORT = """
            Since Monday every large job on the old rack crashes at once.
            The nodes have InfiniPath cards and run CentOS 5.2.
            The stack is OFED 1.4, built from the tarball.
            Small jobs on a single node are not a concern.
            """;

    private static final String SIGNATURE = """
            --
            Ada Quill, research computing
            Example Institute of Hydrology
            12 Harbour Road, Exampleton
            """;

    @Test
    void aQuoteOfArchivedMailAndAHelpersAdviceAreNoFacets() {
        List<MailStudy> mails = study(mail("ada", REPORT), mail("ben", quoted(REPORT) + "\nUpgrade to OFED 1.5.\n"));

        assertThat(values(mails.get(0).ownFacts())).containsExactly("InfiniPath", "CentOS 5.2", "OFED 1.4");
        assertThat(values(mails.get(1).facts())).containsExactly("OFED 1.5");
        assertThat(mails.get(1).ownFacts()).isEmpty();
    }

    @Test
    void aQuoteOfAbsentMailCountsEvenWhereItRepeatsTheSignature() {
        String reply = "Thanks, but the crash is still there.\n\n" + SIGNATURE + "\n" + quoted(REPORT + SIGNATURE);

        assertThat(values(study(mail("ada", reply)).get(0).ownFacts()))
                .containsExactly("InfiniPath", "CentOS 5.2", "OFED 1.4");
    }

    @Test
    void theSystemOfTheOpeningReportFails() {
        assertThat(study(mail("ada", REPORT)).get(0).setups()).singleElement().satisfies(setup -> {
            assertThat(setup.outcome()).isEqualTo(Outcome.FAILS);
            assertThat(values(setup.facts())).containsExactly("InfiniPath", "CentOS 5.2", "OFED 1.4");
        });
    }

    private static List<MailStudy> study(ThreadedMail... mails) {
        return new Extractor(Vocabulary.builtIn(), MarkState.of(List.of()))
                .study(new MailThread("thread", List.of(mails)))
                .orElseThrow()
                .mails();
    }

    private static ThreadedMail mail(String name, String body) {
        String address = name + "@example.org";
        Instant date = Instant.parse("2009-03-02T09:00:00Z");
        Mail mail = new Mail(address, List.of(), "Jobs crash", new Author(name, address), date, body, List.of());
        return new ThreadedMail(address, null, mail, List.of("users"), List.of());
    }

    private static String quoted(String text) {
        return text.replaceAll("(?m)^", "> ");
    }

    private static List<String> values(List<Fact> facts) {
        return facts.stream().map(Fact::value).toList();
    }
}
