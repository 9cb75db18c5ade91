package org.fabriclore.extract.setups;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.fabriclore.extract.errors.Failures;
import org.fabriclore.extract.facts.Cases;
import org.fabriclore.extract.facts.Fact;
import org.fabriclore.extract.facts.Vocabulary;
import org.fabriclore.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SetupsTest {

    static List<Arguments> reports() throws IOException {
        return Cases.read(SetupsTest.class, "setups.txt");
    }

    @ParameterizedTest
    @MethodSource("reports")
    void readsWhatWasTriedAndHowItWent(String text, String expected) {
        assertThat(String.join("; ", setups(text))).isEqualTo(expected);
    }

    static List<Arguments> openings() throws IOException {
        return Cases.read(SetupsTest.class, "reports.txt");
    }

    @ParameterizedTest
    @MethodSource("openings")
    void theOneSystemThatAComplaintDescribesFails(String text, String expected) {
        assertThat(String.join("; ", written(Setups.inReport(Text.of(text), own(text), Failures.in(text)))))
                .isEqualTo(expected);
    }

    @Test
    void numberedConfigurationsKeepTheirOwnOutcomes() {
        String report = """
                SLES 11 and OFED will not work together on our new rack.
                Every node has an MT26418.

                *Configuration 1.*  SLES 11 + its own OFED (OFED 1.4.0)
                The driver loads, and pings work. MPI jobs error out
                within a minute.

                *Configuration 2. *  SLES 11 + OFED 1.5-beta
                Nodes hang until they are reset.
                No "error polling" lines seen this time.

                *Configuration 3.*  SLES 10 + OFED 1.4.2
                Jobs run without errors.

                So OFED 1.4.2 is stable on SLES 10. Is SLES 11 broken?
                """;

        assertThat(setups(report))
                .containsExactly(
                        "fails ConnectX + SLES 11 + OFED 1.4.0",
                        "fails ConnectX + SLES 11 + OFED 1.5-beta",
                        "works ConnectX + SLES 10 + OFED 1.4.2");
    }

    @Test
    void anySplicingOfReportsGivesSpansInsideTheText() throws IOException {
        List<Arguments> samples = new ArrayList<>(reports());
        samples.addAll(Cases.read(Cases.class, "mentions.txt"));
        Random random = new Random(7);
        for (int round = 0; round < 3000; round++) {
            StringBuilder spliced = new StringBuilder();
            for (int piece = random.nextInt(6); piece >= 0; piece--) {
                String sample =
                        (String) samples.get(random.nextInt(samples.size())).get()[0];
                int from = random.nextBoolean() ? 0 : random.nextInt(sample.length());
                spliced.append(sample, from, from + 1 + random.nextInt(sample.length() - from));
                spliced.append(List.of("", " ", "\n", "\n\n", ":\n").get(random.nextInt(5)));
            }
            String text = spliced.toString();
            List<Fact> facts = Vocabulary.builtIn().find(text);

            assertThat(facts.stream().map(Fact::start).toList()).as(text).isSorted();
            assertThat(facts).as(text).allMatch(fact -> fact.start() < fact.end() && fact.end() <= text.length());
            assertThat(facts).as(text).containsAll(OwnSystem.facts(Text.of(text), facts, round % 2 == 0));
            assertThat(Setups.inReport(Text.of(text), facts, List.of()))
                    .as(text)
                    .allMatch(setup -> setup.start() < setup.end() && setup.end() <= text.length());
        }
    }

    private static List<String> setups(String text) {
        return written(Setups.in(Text.of(text), own(text)));
    }

    private static List<Fact> own(String text) {
        return OwnSystem.facts(Text.of(text), Vocabulary.builtIn().find(text), true);
    }

    private static List<String> written(List<Setup> setups) {
        return setups.stream()
                .map(setup -> setup.outcome().key() + " "
                        + setup.facts().stream().map(Fact::value).collect(joining(" + ")))
                .toList();
    }
}
