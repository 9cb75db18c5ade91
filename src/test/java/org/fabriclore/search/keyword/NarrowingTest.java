package org.fabriclore.search.keyword;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.Story;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NarrowingTest {
    private static TestHome home;

    @BeforeAll
    static void archive(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("story.mbox", Story.ALL);
        home.ingest(system("ten", "OFED 1.10 on SLES 10 SP2 with ConnectX-3"));
        home.ingest(system("candidate", "OFED 1.4-rc3 on RHEL 5.3 with InfiniHost III"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --ofed=OFED 1.4                      | question candidate
            --ofed=OFED 1.4.2                    | question
            --ofed=1.4.2                         | question
            --distro=sles                        | question ten
            --hca=ConnectX                       | question
            --hca=ConnectX;--hca=InfiniHost III  | question candidate
            --hca=ConnectX-3;--distro=RHEL       | other
            --status=solved                      | question
            --year=2012                          | other
            --error=IBV_WC_RETRY_EXC_ERR         | question
            """)
    void filtersAreAnyWithinAFacetAndAllAcross(String options, String expected) {
        assertThat(home.found(options.split(";", -1))).containsExactlyInAnyOrder(expected.split(" ", -1));
    }

    @Test
    void aChosenFacetStillCountsItsOtherValues() {
        JsonNode facets = home.search("--hca", "ConnectX").get("facets");
        assertThat(Run.each(facets.get("hca"), "value")).containsExactly("ConnectX-3", "ConnectX", "InfiniHost III");
        assertThat(Run.each(facets.get("hca"), "count")).containsExactly("2", "1", "1");
        assertThat(Run.each(facets.get("distro"), "value")).containsExactly("SLES", "SLES 11");
    }

    @Test
    void versionsNestAndSortAsVersions() {
        assertThat(Run.each(home.search().at("/facets/ofed"), "value"))
                .containsExactly(
                        "OFED", "OFED 1.4", "OFED 1.4-rc3", "OFED 1.4.2", "OFED 1.5", "OFED 1.5.3", "OFED 1.10");
    }

    @Test
    void anEmptyResultSaysWhatToLoosen() {
        assertThat(home.run("search", "racks", "--distro", "RHEL", "--hca", "ConnectX")
                        .text())
                .contains("No thread matches", "Without --distro: 1 thread")
                .doesNotContain("Without --hca");
    }

    @Test
    void aResultNamesEachPartOfASystemOnceAtItsMostExact(@TempDir Path folder) throws IOException {
        TestHome own = new TestHome(folder);
        own.ingest(system("mixed", "Open MPI 5 on MT23108 and MT25208 cards. Our version is Open MPI 5.0.1"));
        assertThat(Run.each(own.search().at("/results/0/system"), "value"))
                .containsExactlyInAnyOrder("InfiniHost", "InfiniHost III", "Open MPI 5.0.1");
    }

    @Test
    void sortsByDate() {
        assertThat(home.found("--sort", "newest")).startsWith("other");
        assertThat(home.found("--sort", "oldest")).endsWith("other");
    }

    private static Letter system(String name, String system) {
        return Letter.ask(name, "Trouble on " + name, "We run " + system + ", and it fails. Why?");
    }
}
