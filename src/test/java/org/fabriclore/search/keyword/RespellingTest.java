package org.fabriclore.search.keyword;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RespellingTest {
    private static TestHome home;

    @BeforeAll
    static void archive(@TempDir Path folder) throws IOException {
        home = new TestHome(folder);
        List<Letter> letters = new ArrayList<>(List.of(Letter.ask("secret", "Customer", "It is quetzalcoatl.")));
        for (int i = 0; i < 100; i++) {
            letters.add(Letter.ask("m" + i, "Report " + i, i < 3 ? "Our infinband rping." : "Our infiniband ring."));
        }
        home.ingest("all.mbox", letters);
    }

    @Test
    void aSlipThatOthersMadeTooIsMended() {
        assertThat(home.found("infinband")).hasSize(3);
        assertThat(offerFor("infinband")).isEqualTo("infiniband");
    }

    @Test
    void aShortRareWordThatIsFoundIsLeft() {
        assertThat(offerFor("rping")).isNull();
    }

    @Test
    void aWordOfHiddenMailIsNotOffered() {
        assertThat(offerFor("quetzalcoatk")).isEqualTo("quetzalcoatl");
        home.run("hide", "secret@example.org").text();
        assertThat(offerFor("quetzalcoatk")).isNull();
    }

    private static String offerFor(String query) {
        return home.search(query).get("did_you_mean").textValue();
    }
}
