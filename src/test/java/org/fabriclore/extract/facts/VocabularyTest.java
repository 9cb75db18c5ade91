package org.fabriclore.extract.facts;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.fabriclore.search.query.Facet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class VocabularyTest {

    private final Vocabulary vocabulary = Vocabulary.builtIn();

    static List<Arguments> mentions() throws IOException {
        List<Arguments> cases = new ArrayList<>(Cases.read(VocabularyTest.class, "mentions.txt"));
        cases.addAll(Cases.read(VocabularyTest.class, "spellings.txt"));
        return cases;
    }

    @ParameterizedTest
    @MethodSource("mentions")
    void findsEveryMentionAndNoLookAlike(String text, String expected) {
        assertThat(values(text)).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("mentions")
    void quotingAndCarriageReturnsChangeNothing(String text, String expected) {
        assertThat(values("> > " + text.replace("\n", "\r\n> > ") + "\r\n")).isEqualTo(expected);
    }

    /** Or the count beside it would lead to other threads. */
    @ParameterizedTest
    @MethodSource("mentions")
    void everyFacetValueMeansItself(String text, String unused) {
        for (Fact fact : vocabulary.find(text)) {
            if (Facet.of(fact.kind()).isPresent()) {
                assertThat(vocabulary.lineage(fact.kind(), fact.value()))
                        .allSatisfy(value -> assertThat(vocabulary.canonical(fact.kind(), value))
                                .isEqualTo(value));
            }
        }
    }

    @Test
    void aFactKeepsItsSpanPartNumberAndVendor() {
        String text = "CA type: MT4119 under ofed1.4rc3.";
        List<Fact> facts = vocabulary.find(text);

        assertThat(facts)
                .extracting(fact -> text.substring(fact.start(), fact.end()))
                .containsExactly("MT4119", "ofed1.4rc3");
        assertThat(facts.get(0).details()).isEqualTo(Map.of("part", "MT4119", "vendor", "Mellanox"));
    }

    @ParameterizedTest
    @CsvSource({"ConnectX, 2009, false", "ConnectX, 2021, true", "MT26418, 2021, false", "ConnectX-5, 2021, false"})
    void aBareNameComesToMeanTheProductLine(String text, int year, boolean line) {
        assertThat(vocabulary.meansProductLine(vocabulary.find(text).get(0), year))
                .isEqualTo(line);
    }

    @Test
    void noBreakSpacesAreSpaces() {
        assertThat(vocabulary.find("On SLES\u00a010\u00a0SP2."))
                .extracting(Fact::value)
                .containsExactly("SLES 10 SP2");
    }

    @Test
    void theBuiltInFilesPassTheChecksForASitesFiles() {
        assertThat(Vocabulary.builtInEntries(true)).hasSameSizeAs(Vocabulary.builtInEntries(false));
    }

    @ParameterizedTest
    @CsvSource({
        "OFED, OFED 1.4.2, OFED; OFED 1.4; OFED 1.4.2",
        "OFED, OFED 1.4-rc3, OFED; OFED 1.4; OFED 1.4-rc3",
        "OFED, MLNX_OFED 4.9-2.2.4.0, MLNX_OFED; MLNX_OFED 4.9; MLNX_OFED 4.9-2.2.4.0",
        "DISTRO, SLES 10 SP2, SLES; SLES 10; SLES 10 SP2",
        "DISTRO, RHEL 8.10, RHEL; RHEL 8; RHEL 8.10",
        "DISTRO, Ubuntu 20.04, Ubuntu; Ubuntu 20.04",
        "MPI, MVAPICH2, MVAPICH2",
        "KERNEL, 5.15.0-91-generic, 5.15; 5.15.0; 5.15.0-91-generic",
        "LINK_LAYER, RoCE, Ethernet; RoCE",
        "HCA, ConnectX-5, ConnectX-5"
    })
    void aValueCountsUnderItsSeriesAndProduct(FactKind kind, String value, String lineage) {
        assertThat(String.join("; ", vocabulary.lineage(kind, value))).isEqualTo(lineage);
    }

    @ParameterizedTest
    @CsvSource({
        "DISTRO, sles11, SLES 11",
        "DISTRO, rhel5u3, RHEL 5.3",
        "OFED, 1.4.2, OFED 1.4.2",
        "OFED, ofed, OFED",
        "OFED, mofed 4.6, MLNX_OFED 4.6",
        "MPI, openmpi-1.3.x, Open MPI 1.3",
        "HCA, connectx, ConnectX",
        "HCA, cx4, ConnectX-4",
        "HCA, 4119, ConnectX-5",
        "DRIVER, mlx5_core, mlx5",
        "DISTRO, Ubuntu 20.04, Ubuntu 20.04",
        "DISTRO, ubuntu18, Ubuntu 18",
        "KERNEL, 4.18.0-372.9.1.el8.x86_64, 4.18.0-372.9.1.el8",
        "LINK_LAYER, rocev2, RoCE",
        "DISTRO, Plan 9, Plan 9"
    })
    void aTypedFilterMeansItsFacetValue(FactKind kind, String typed, String value) {
        assertThat(vocabulary.canonical(kind, typed)).isEqualTo(value);
    }

    @Test
    void versionsSortByNumberWithPreReleasesFirst() {
        List<String> sorted = List.of(
                "OFED",
                "OFED 1.4-beta",
                "OFED 1.4-rc3",
                "OFED 1.4",
                "OFED 1.4.2",
                "OFED 1.10",
                "SLES 9",
                "SLES 10 SP2");
        List<String> shuffled = new ArrayList<>(sorted);
        Collections.shuffle(shuffled, new Random(1));

        shuffled.sort(VersionOrder.INSTANCE);

        assertThat(shuffled).isEqualTo(sorted);
    }

    private String values(String text) {
        return vocabulary.find(text).stream().map(Fact::value).distinct().collect(joining("; "));
    }
}
