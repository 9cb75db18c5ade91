package org.fabriclore.search.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fabriclore.testing.Clusters.ERROR;
import static org.fabriclore.testing.Clusters.PASTE;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fabriclore.testing.Clusters;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OwnClusterTest {
    private static TestHome home;

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        home.ingest("clusters.mbox", Clusters.ALL);
    }

    @ParameterizedTest
    @CsvSource({
        "--kernel 5.15, ubuntu",
        "kernel:5.15, ubuntu",
        "--kernel 4.18.0-372.9.1.el8.x86_64, rocky",
        "--firmware 16.27, rocky",
        "--link-layer ethernet, ubuntu",
        "link_layer:InfiniBand, rocky",
        "--distro ubuntu22.04, ubuntu",
        "--hca ConnectX-5 --unstated, rocky silent",
        "--hca ConnectX-6 --ofed 1.4 --unstated, ubuntu silent",
        "--status solved --unstated, rocky"
    })
    void narrowsBySystem(String options, String threads) {
        assertThat(home.found(options.split(" "))).containsExactlyInAnyOrder(threads.split(" "));
    }

    @Test
    void notStatedIsCountedOnlyBesideAChoice() {
        JsonNode facets = home.search("--ofed", "MLNX_OFED 5.4").get("facets");
        assertThat(Run.each(facets.get("ofed"), "value")).endsWith("not stated");
        assertThat(Run.each(facets.get("ofed"), "count")).endsWith("2");
        assertThat(Run.each(home.search().at("/facets/ofed"), "value")).doesNotContain("not stated");
    }

    @Test
    void everyCountLeadsToThatManyThreads() {
        home.search()
                .get("facets")
                .forEachEntry((facet, values) -> values.forEach(value -> assertThat(home.search(
                                        "--" + facet.replace('_', '-'),
                                        value.get("value").asText())
                                .get("total"))
                        .as("%s", value)
                        .isEqualTo(value.get("count"))));
    }

    @Test
    void aResultSaysWhatIsTheSameAndWhatDiffers() {
        JsonNode results = match(PASTE).get("results");
        JsonNode rocky = results.get(Run.each(results, "message_id").indexOf("rocky@example.org"));
        assertThat(Run.each(rocky.get("system_same"), "value")).containsExactly("ConnectX-5", "mlx5", "InfiniBand");
        assertThat(Run.each(rocky.get("system_differs"), "kind")).containsExactly("distro", "kernel", "firmware");
        assertThat(rocky.at("/system_differs/0"))
                .isEqualTo(
                        Run.parse("{\"kind\":\"distro\",\"yours\":\"Ubuntu 22.04\",\"theirs\":\"Rocky Linux 8.6\"}"));
    }

    @Test
    void aSeriesAgreesWithItsReleases() {
        assertThat(home.piping(ERROR + "We run Rocky 8.", "match").text()).contains("same:     Rocky Linux 8\n");
    }

    @Test
    void theCloserSystemLeadsAmongEqualErrors() {
        assertThat(Run.each(match(ERROR + Clusters.UBUNTU_SYSTEM).get("results"), "message_id"))
                .startsWith("ubuntu@example.org");
        assertThat(Run.each(match(ERROR + Clusters.ROCKY_SYSTEM).get("results"), "message_id"))
                .startsWith("rocky@example.org");
    }

    @Test
    void theSameAdapterOutweighsRepeatingTheErrorsWords(@TempDir Path folder) throws IOException {
        Letter wordy = Letter.ask("wordy", ERROR.strip(), "Our ConnectX-3 nodes print:\n\n" + ERROR);
        TestHome other = new TestHome(folder);
        other.ingest(
                wordy,
                wordy.reply("echo", "Hal Helper", "So ibv_create_cq failed as it cannot allocate memory."),
                Letter.ask("close", "Trouble at the start", "Our ConnectX-5 nodes print:\n\n" + ERROR)
                        .by("Cy Close"));
        assertThat(List.of(ERROR, ERROR + "CA type: MT4119"))
                .map(paste -> other.piping(paste, "match", "--json")
                        .json()
                        .at("/results/0/message_id")
                        .asText())
                .containsExactly("wordy@example.org", "close@example.org");
    }

    @Test
    void aCommandIsOfferedOnlyWhereNoSystemIsNamed() {
        assertThat(match(ERROR).get("system_command").asText()).contains("ibv_devinfo");
        assertThat(match(PASTE).get("system_command").isNull()).isTrue();
    }

    @Test
    void aCheckListsTheThreadsWhoseFixNamesItsCause(@TempDir Path folder) throws IOException {
        Letter asked = Letter.ask("asked", "Ranks crash", "Our jobs crash. Why?");
        TestHome other = new TestHome(folder);
        other.ingest(
                Clusters.ROCKY,
                Clusters.FIX,
                Clusters.THANKS,
                asked,
                asked.reply("stack", "Hal Helper", "Try raising the stack size with ulimit -s unlimited."));
        JsonNode checks = other.piping(PASTE, "match", "--json").json().get("checks");
        assertThat(Run.each(checks, "line")).containsExactly("max locked memory (kbytes, -l) 64");
        assertThat(Run.each(checks.at("/0/threads"), "message_id")).containsExactly("fix@example.org");
        assertThat(match(ERROR + Clusters.ROCKY_SYSTEM).get("checks")).isEmpty();
    }

    @Test
    void aReportHoldsTheErrorSystemChecksAndWholeCommands() {
        String report = home.piping(PASTE, "match", "--report").text();
        assertThat(report)
                .containsSubsequence(
                        ERROR.strip(), "firmware 16.35.2000", "(kbytes, -l) 64", "Fix: http://127.0.0.1:7070/s/");
        assertThat(report.lines().toList()).contains(">   " + Clusters.COMMAND, ">   systemctl daemon-reload");
    }

    @Test
    void theExitCodeSaysWhetherAnythingWasFound() {
        assertThat(List.of(ERROR, "state: PORT_DOWN (1)", "Training finished"))
                .map(paste -> home.piping(paste, "match", "--exit-code").status())
                .containsExactly(0, 0, 3);
        assertThat(home.piping("Training finished", "match").status()).isZero();
        assertThat(home.run("search", "--exit-code", "srun").status()).isZero();
        assertThat(home.run("search", "--exit-code", "zanzibar").status()).isEqualTo(3);
    }

    private static JsonNode match(String paste) {
        return home.piping(paste, "match", "--json").json();
    }
}
