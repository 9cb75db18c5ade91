package org.fabriclore.extract.answers;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sample is the first thing that people see, so its threads must come out as they were written. */
class SampleTest {

    private static final Map<String, JsonNode> THREADS = new HashMap<>();

    @BeforeAll
    static void search(@TempDir Path folder) throws IOException {
        for (JsonNode thread : new TestHome(folder).search("--limit", "100").get("results")) {
            THREADS.put(thread.get("title").asText(), thread);
        }
    }

    @Test
    void everyConfirmedFixIsFound() {
        assertThat(THREADS.values())
                .filteredOn(thread -> thread.get("status").asText().equals("solved"))
                .hasSize(29);
    }

    @Test
    void onlyOneAskerFindsTheFixAlone() {
        assertThat(THREADS.values())
                .filteredOn(thread -> thread.get("author").equals(thread.at("/answer/author")))
                .extracting(thread -> thread.get("title").asText())
                .containsExactly("ConnectX-3 port stays Down, comes up as Ethernet");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            openib works from a shell, fails under Torque           | solved    | ulimit -l unlimited
            mlx4_core does not load on SLES 11                      | solved    | options mlx4_core msi_x=0
            code=12 in MPI_Alltoall above 512 processes             | solved    | VIADEV_DEFAULT_TIME_OUT=20
            UCX: Transport retry count exceeded after adding a rack | solved    | routing_engine updn
            mlx5_core: Key was rejected by service                  | solved    | Secure Boot refuses
            Got FATAL event 3 with one-sided communication          | suggested | MPI_Win_free
            Warning about fork(), then a crash                      | suggested | fork_support
            RETRY EXCEEDED only while Lustre is busy                | open      | ''
            BlueField-2: firmware times out at boot                 | open      | ''
            Fat tree or torus for 600 nodes?                        | open      | ''
            """)
    void aThreadHasTheOutcomeThatItWasWrittenWith(String title, String status, String answer) {
        JsonNode thread = THREADS.get(title);
        assertThat(thread.get("status").asText()).isEqualTo(status);
        String line = thread.at("/answer/text").asText();
        assertThat(line).contains(answer);
        assertThat(line.isEmpty()).isEqualTo(answer.isEmpty());
    }
}
