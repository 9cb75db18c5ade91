package org.fabriclore.ingest;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.fabriclore.testing.Kernel;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Run;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FixesTest {

    private static JsonNode show(TestHome home, Letter letter) {
        return home.run("show", letter.id(), "--json").json();
    }

    @Test
    void aReportIsSolvedByTheAppliedVersionOfItsPatch(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        home.ingest("kernel.mbox", Kernel.ALL);

        JsonNode report = show(home, Kernel.REPORT);
        assertThat(report.get("status").asText()).isEqualTo("solved");
        assertThat(report.get("basis").asText()).isEqualTo("applied-patch");
        assertThat(report.at("/answer/text").asText()).isEqualTo(Kernel.CHANGE);
        assertThat(Run.each(report.get("fixes"), "message_id")).containsExactly(Kernel.SECOND.id());
        assertThat(report.at("/fixes/0/commit").asText()).isEqualTo("0123456789abcdef0123");
        assertThat(Run.each(report.at("/fixes/0/reposts"), "tag")).containsExactly("PATCH", "PATCH 6.6 12/40");
        assertThat(report.get("linked_from").findValuesAsText("title")).contains(Kernel.SECOND.subject());
        assertThat(show(home, Kernel.SECOND)
                        .at("/fixed_reports/0/other/message_id")
                        .asText())
                .isEqualTo(Kernel.REPORT.id());
        assertThat(home.run("show", Kernel.REPORT.id()).text())
                .contains("Applied to for-rc as commit 0123456789ab; sent to stable 6.6");
        assertThat(home.run("show", Kernel.REPORT.id(), "--cite").text()).contains(Kernel.TITLE, Kernel.CHANGE);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anyOrderOfImportGivesTheSameGraph(int seed, @TempDir Path folder) throws IOException {
        TestHome atOnce = new TestHome(folder.resolve("once"));
        atOnce.ingest("kernel.mbox", Kernel.ALL);
        TestHome oneByOne = new TestHome(folder.resolve("each"));
        List<Letter> letters = new ArrayList<>(Kernel.ALL);
        Collections.shuffle(letters, new Random(seed));
        for (Letter letter : letters) {
            oneByOne.ingest(letter);
        }

        assertThat(oneByOne.state()).isEqualTo(atOnce.state());
        assertThat(show(oneByOne, Kernel.REPORT).get("fixes"))
                .isEqualTo(show(atOnce, Kernel.REPORT).get("fixes"));
        oneByOne.run("check").text();
    }

    @Test
    void hiddenMailGivesNoEdge(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        home.ingest(Kernel.REPORT, Kernel.SECOND, Kernel.APPLIED);
        String before = home.state();

        home.run("hide", Kernel.APPLIED.id()).text();
        assertThat(home.found("--status", "suggested")).containsExactly("report");
        assertThat(show(home, Kernel.REPORT).at("/fixes/0/applied").asBoolean(true))
                .isFalse();

        home.run("hide", Kernel.SECOND.id()).text();
        assertThat(show(home, Kernel.REPORT).get("fixes")).isEmpty();
        assertThat(home.state()).doesNotContain(Kernel.CHANGE);

        home.run("hide", "--undo", Kernel.SECOND.id()).text();
        home.run("hide", "--undo", Kernel.APPLIED.id()).text();
        assertThat(home.state()).isEqualTo(before);
    }

    @Test
    void anAppliedFeatureSolvesNothing(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        Letter feature = Kernel.patch("feature", "[PATCH] fab: Add a counter", "People asked for it.", "");
        home.ingest(feature, feature.reply("applied", "Mo Maintainer", "Applied, thanks."));

        assertThat(show(home, feature).get("status").asText()).isEqualTo("open");
    }

    @Test
    void versionsAreOneResultUnderTheTitleOfThePatchThatMatches(@TempDir Path folder) throws IOException {
        TestHome home = new TestHome(folder);
        Letter cover = Letter.ask("cover", "[PATCH 6.6 00/40] Stable review", "Forty patches.")
                .on("2024-04-01");
        home.ingest(Kernel.FIRST, Kernel.SECOND, cover, Kernel.BACKPORT.citing(List.of(cover.id())));

        JsonNode results = home.search("poller").get("results");
        assertThat(results).hasSize(1);
        assertThat(results.at("/0/reposts")).hasSize(2);
        assertThat(results.findValuesAsText("title")).hasSize(3).allMatch(title -> title.endsWith(Kernel.TITLE));
        assertThat(home.piping(Kernel.TRACE, "match", "--json").json().get("results"))
                .hasSize(1);
    }
}
