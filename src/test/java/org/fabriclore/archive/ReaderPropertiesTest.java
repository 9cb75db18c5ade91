package org.fabriclore.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** No input makes a reader throw or hang. The time limits only end a hang: these take a second or two. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReaderPropertiesTest {

    private static final List<String> PIECES = List.of(
            "\n",
            "\n\n",
            "\r",
            "\0",
            " ",
            "\n ",
            "<",
            ">",
            "(",
            ")",
            "\"",
            "\\",
            "=?",
            "?=",
            "=?a?b?",
            "%",
            "&#0;",
            "&#10;",
            "@",
            " at ",
            "_at_",
            "-",
            "9",
            "\nFrom ",
            ">From ",
            "\n--b\n",
            "\nContent-",
            "<!--",
            "-->",
            "<li>",
            "<h1>",
            "[a]",
            "ÿ");

    static IntStream formats() {
        return IntStream.range(0, ReaderFuzzer.seeds().size());
    }

    private static String seed(int format) {
        return new String(ReaderFuzzer.seeds().get(format), ISO_8859_1);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void anyDamageGivesMailOrAReason(int format) {
        Random random = new Random(format);
        String seed = seed(format);
        for (int round = 0; round < 150; round++) {
            StringBuilder text = new StringBuilder(seed);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                switch (random.nextInt(8)) {
                    case 0 -> text.setLength(at);
                    case 1, 2 -> text.delete(at, at + random.nextInt(20));
                    case 3 -> text.replace(at, at + 1, Character.toString(random.nextInt(256)));
                    default -> text.insert(at, PIECES.get(random.nextInt(PIECES.size())));
                }
            }
            ReaderFuzzer.fuzzerTestOneInput(Found.latin1(text.toString()));
        }
    }

    /** Each of these once took time in the square of its length, or a look-up on the class path for each piece. */
    @ParameterizedTest
    @CsvSource({"0, Inner, '\nFrom a@b'", "0, [ib], =?a?q?", "5, <!-- sent, <!-- a=\""})
    void megabytesOfNearMissesAreRead(int format, String place, String piece) {
        assertThat(seed(format)).contains(place);
        ReaderFuzzer.fuzzerTestOneInput(Found.latin1(seed(format).replace(place, piece.repeat(300_000) + place)));
    }

    /** Long runs are what makes a pattern backtrack, or recurse until the stack ends. */
    @ParameterizedTest
    @MethodSource("formats")
    void aLongRunOfAnythingIsRead(int format) {
        Random random = new Random(format);
        String seed = seed(format);
        for (String piece : PIECES) {
            String run = piece.repeat(20_000);
            ReaderFuzzer.fuzzerTestOneInput(Found.latin1(new StringBuilder(seed)
                    .insert(random.nextInt(seed.length()), run)
                    .toString()));
        }
    }
}
