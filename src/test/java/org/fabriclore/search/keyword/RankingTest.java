package org.fabriclore.search.keyword;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fabriclore.testing.Letter;
import org.fabriclore.testing.Reports;
import org.fabriclore.testing.TestHome;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RankingTest {
    private static final String REPORT = "The widget stalls whenever the gadget is busy. Can anybody help?";

    private TestHome home;

    @BeforeEach
    void emptyHome(@TempDir Path folder) {
        home = new TestHome(folder);
    }

    @Test
    void theThreadAboutAWordComesBeforeOnesThatOnlyUseIt() throws IOException {
        Letter aside = Letter.ask("aside", "Cable lengths", "How long may a cable be?");
        home.ingest(
                aside,
                aside.reply("reply", "Hal Helper", "Is there a widget in the way?"),
                Letter.ask("body", "Slow links", "Is the widget to blame for this?"),
                Letter.ask("subject", "Widget stalls", "The widget stalls every day."));
        assertThat(home.found("widget")).containsExactly("subject", "body", "reply");
    }

    @Test
    void ofEqualMatchesTheSolvedOneComesFirst() throws IOException {
        Letter solved = Letter.ask("solved", "Widget stalls", REPORT);
        Letter fix = solved.reply("fix", "Hal Helper", "Try the newer firmware.");
        home.ingest(
                solved,
                fix,
                fix.reply("thanks", "Ada Asker", "Thanks, that fixed it."),
                Letter.ask("newer", "Widget stalls", REPORT).by("Omar Other").on("2015-01-01"));
        assertThat(home.found("widget stalls")).containsExactly("solved", "newer");
    }

    @Test
    void aReportComesBeforeAPatchWithTheSameWords() throws IOException {
        home.ingest(
                Letter.ask("report", "Widget stalls", REPORT),
                Letter.ask("patch", "[PATCH] widget: count widget stalls", "Counts widget stalls.")
                        .by("Flo Fixer"));

        assertThat(home.found("widget stalls")).containsExactly("report", "patch");
    }

    @Test
    void anErrorIsFoundByTheWordsOfItsTitle() throws IOException {
        home.ingest("all.mbox", Reports.ALL);

        assertThat(home.found("error:\"status 12\"")).containsExactlyInAnyOrder("cable", "scale");
    }

    @Test
    void repostsDoNotCrowdOutTheRest() throws IOException {
        List<Letter> letters = new ArrayList<>();
        for (int version = 1; version <= 6; version++) {
            letters.add(
                    Letter.ask("v" + version, "[PATCH v" + version + "] widget: mend the widget", "Mends the widget.")
                            .on("2020-01-0" + version));
        }
        letters.add(Letter.ask("other", "[PATCH] gadget: wait longer", "It waits for the widget."));
        home.ingest("all.mbox", letters);
        assertThat(home.found("widget")).startsWith("v6", "other").hasSize(7);
    }

    @Test
    void aQuoteOfAbsentMailCountsAndLosesItsMarksInTheSnippet() throws IOException {
        home.ingest(Letter.ask(
                "reply",
                "Re: Stalls",
                "Omar wrote:\n> The widget stalls\n> whenever the gadget\n> is busy.\n\nSame here."));
        assertThat(home.search("gadget").at("/results/0/snippet").asText())
                .contains("The widget stalls whenever the gadget is busy.");
    }

    @Test
    void pagesNeitherRepeatNorSkipAThread() throws IOException {
        home.ingest(
                "ties.mbox",
                IntStream.range(0, 130)
                        .mapToObj(i -> Letter.ask("m" + i, "Widget " + i % 40, REPORT))
                        .toList());
        List<String> seen = new ArrayList<>();
        for (int offset = 0; offset < 130; offset += 30) {
            seen.addAll(home.found("widget", "--limit", "30", "--offset", Integer.toString(offset)));
        }
        assertThat(seen).hasSize(130).doesNotHaveDuplicates();
    }
}
