package org.fabriclore.extract.checks;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.fabriclore.extract.facts.Cases;
import org.fabriclore.index.Analyzer;
import org.fabriclore.rules.Examples;
import org.fabriclore.rules.Examples.Example;
import org.fabriclore.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class StateFaultTest {

    static List<Arguments> states() throws IOException {
        return Cases.read(StateFaultTest.class, "states.txt");
    }

    static List<Example> examples() {
        return Examples.in(Signs.FILE);
    }

    @ParameterizedTest
    @MethodSource("states")
    void judgesAStateHoweverItIsQuotedOrPrefixed(String state, String checks) {
        for (String prefix : List.of("", "> > ", "[1,0]<stdout>:", " 3: ", "node07: ", "[2] ")) {
            assertThat(checks(prefix + state.replace("\n", "\r\n" + prefix)))
                    .as(prefix)
                    .isEqualTo(checks);
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachRuleFindsItsExample(Example example) {
        if (example.rule().kind().equals("sign")) {
            assertThat(Signs.in(example.text())).extracting(Sighted::name).contains(example.result());
            return;
        }
        StateFault fault = new StateFault(example.result(), "");
        assertThat(fault.isBlamedIn(example.text())).isTrue();
        assertThat(fault.isBlamedIn("Upgrade Open MPI, and read the log of OpenSM."))
                .isFalse();
        assertThat(fault.causeWords())
                .anyMatch(words -> Analyzer.terms(example.text()).containsAll(Analyzer.terms(words)));
    }

    @Test
    void nodesThatPrintAtOnceAreJudgedApart() {
        String state = """
                n1: Port 1:
                n2: Port 1:
                n1:   State: Active
                n2:   State: Down
                """;
        assertThat(StateFault.in(Text.of(state))).containsExactly(new StateFault("port-down", "n2: State: Down"));
    }

    @Test
    void lineNumbersAndTimesAreNoNodes() {
        assertThat(checks("$ ibstat | grep -n State\n9:\tState: Active\n18:\tState: Down"))
                .isEmpty();
        assertThat(checks("10:00:01 state: PORT_ACTIVE (4)\n10:00:02 state: PORT_DOWN (1)"))
                .isEmpty();
    }

    @Test
    void aBareValueIsShownBelowItsCommand() {
        assertThat(StateFault.in(Text.of("$ ulimit -l\n\n32\n")))
                .extracting(StateFault::line)
                .containsExactly("$ ulimit -l\n32");
    }

    private static String checks(String text) {
        return StateFault.in(Text.of(text)).stream().map(StateFault::id).collect(joining("; "));
    }
}
