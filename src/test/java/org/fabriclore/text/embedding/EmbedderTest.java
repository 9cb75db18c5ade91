package org.fabriclore.text.embedding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmbedderTest {

    @Test
    void otherWordsForOneMatterAreNearAndOtherMattersAreFar() throws IOException {
        String report = "The machine freezes while it starts.";

        assertThat(similarity(report, "Our server hangs during boot")).isGreaterThan(0.3f);
        assertThat(similarity(report, "Which flour is best for bread?")).isLessThan(0.15f);
    }

    @Test
    void caseAndAccentsChangeNothing() throws IOException {
        assertThat(Embedder.shared().embed("Zoë's QUEUE"))
                .isEqualTo(Embedder.shared().embed("zoe ' s queue"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "队列满了", "\ud83d", "[SEP] ##ing", "word "})
    void anyTextOfAnyLengthHasAVector(String text) throws IOException {
        assertThat(similarity(text.repeat(400), text.repeat(400))).isCloseTo(1, within(0.1f));
    }

    @Test
    void theGistPutsSentencesBeforeOutputAndLeavesOutAddresses() {
        assertThat(Gist.of("""
                        Hi all,

                        [  12.004100] mlx4_core 0000:03:00.0: command 0x4 timed out
                        [  12.004200] mlx4_core 0000:03:00.0: device is going to be reset

                        The card resets itself under load!!! See https://example.org/logs/1 for the rest.
                        """))
                .startsWith("The card resets itself under load! See for the rest. [ 12.004100] mlx4_core");
    }

    private static float similarity(String one, String other) throws IOException {
        return Embedder.similarity(
                Embedder.shared().embed(one), Embedder.shared().embed(other));
    }
}
