package org.fabriclore.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BundlesTest {
    @Test
    void mailsOfEverySizeComeBackUnderTheirOwnIds(@TempDir Path folder) throws IOException {
        Random random = new Random(1);
        List<Letter> letters = IntStream.range(0, 60)
                .mapToObj(i -> Letter.ask(
                        "m" + i,
                        "Topic " + random.nextInt(10),
                        ("Line of mail " + i + ".\n")
                                .repeat(i % 20 == 0 ? Bundles.BYTES / 10 : 1 + random.nextInt(600))))
                .toList();
        TestHome home = new TestHome(folder);
        home.ingest("grows.mbox", letters.subList(0, 40));
        home.ingest("grows.mbox", letters);

        Map<String, String> exported = new HashMap<>();
        home.run("export")
                .jsonLines()
                .forEach(mail -> exported.put(
                        mail.get("message_id").asText(),
                        mail.get("body").asText().strip()));

        assertThat(exported)
                .isEqualTo(letters.stream()
                        .collect(Collectors.toMap(
                                Letter::id, letter -> letter.body().strip())));
    }
}
