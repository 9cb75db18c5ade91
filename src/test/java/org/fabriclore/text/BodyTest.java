package org.fabriclore.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for any text. */
class BodyTest {

    @Test
    void blocksCoverAnyTextInOrder() {
        List<String> pieces = List.of(
                "\n",
                "\n",
                "\n\n",
                "> ",
                "| ",
                "-- ",
                "-".repeat(74),
                "@@ -1,2 +1 @@",
                "+x",
                "diff --git a b",
                "From: a",
                "Sent: b",
                "To",
                "Subject",
                "On 1 May, Bo wrote:",
                "-----Original Message-----",
                "-----BEGIN PGP SIGNATURE-----",
                "Tel: 555 010 0200",
                "I see it",
                " ",
                "\t",
                "\u00a0",
                "[1] 2",
                "x;",
                "```",
                "=".repeat(66) + "\nBUG: ",
                "From 1 Mon Sep 17 00:00:00 2001",
                "word ".repeat(60));
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            String text = random.ints(random.nextInt(40), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            int at = 0;
            for (Block block : Body.of(text).blocks()) {
                assertThat(block.start()).as(text).isEqualTo(at).isLessThan(block.end());
                assertThat(block.line())
                        .as(text)
                        .isEqualTo(text.substring(0, at).split("\n", -1).length);
                at = block.end();
            }
            assertThat(at).as(text).isEqualTo(text.length());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--\n", "```x\n", "From: a\n", "To\n", "On 1 May, Bo wrote:\n"})
    void aMarkerOnEachOfManyLinesIsNotFollowedToTheEndEachTime(String line) {
        String text = line.repeat(200_000);
        assertThat(Body.of(text).blocks()).last().extracting(Block::end).isEqualTo(text.length());
    }

    @ParameterizedTest
    @ValueSource(strings = {"word ", "-", "> ", "[1:", "a.b:", "On 1 "})
    void aLineOfTenMegabytesIsOneBlock(String piece) {
        String line = piece.repeat(10_000_000 / piece.length());
        assertThat(Body.of(line).blocks())
                .singleElement()
                .extracting(Block::end)
                .isEqualTo(line.length());
    }
}
