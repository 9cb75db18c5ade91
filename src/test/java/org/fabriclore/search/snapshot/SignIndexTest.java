package org.fabriclore.search.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.fabriclore.catalog.Vectors.Embedded;
import org.fabriclore.text.embedding.Embedder;
import org.junit.jupiter.api.Test;

class SignIndexTest {
    private final Random random = new Random(3);

    @Test
    void keepsTheNearOnesAmongManyAndAllOfFew() {
        byte[] sought = withCosine(0, new byte[Embedder.DIMENSIONS]);
        List<Embedded> rows = IntStream.range(0, 30_000)
                .mapToObj(i -> new Embedded("t" + i, 0, "", withCosine(i < 100 ? 0.36 : 0, sought)))
                .toList();

        assertThat(new SignIndex(rows).near(sought)).hasSizeLessThan(12_000).containsAll(rows.subList(0, 100));
        assertThat(new SignIndex(rows.subList(0, 500)).near(sought)).hasSize(500);
    }

    private byte[] withCosine(double cosine, byte[] other) {
        byte[] vector = new byte[Embedder.DIMENSIONS];
        for (int i = 0; i < vector.length; i++) {
            vector[i] =
                    (byte) Math.round(cosine * other[i] + Math.sqrt(1 - cosine * cosine) * random.nextGaussian() * 20);
        }
        return vector;
    }
}
