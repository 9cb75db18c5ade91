package org.fabriclore.ingest;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.fabriclore.testing.Letter;

/** Seeded archives with what makes threading hard: gaps, loops, reused ids, wrong clocks and bare replies. */
final class RandomMail {
    private static final List<String> WORDS =
            List.of("port", "cable", "switch", "queue", "timeout", "OFED 1.4.2", "SLES 11", "fails", "works", "rank");

    private RandomMail() {}

    static List<Letter> of(long seed, int size) {
        Random random = new Random(seed);
        List<Letter> letters = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            String id = "m" + (random.nextInt(12) == 0 ? random.nextInt(size) : i);
            String subject = (random.nextBoolean() ? "Re: " : "") + "topic " + random.nextInt(size / 3);
            String body = "mail" + i + " "
                    + random.ints(12, 0, WORDS.size()).mapToObj(WORDS::get).collect(Collectors.joining(" "));
            List<String> cited = random.ints(Math.max(0, random.nextInt(5) - 2), 0, size + size / 4)
                    .mapToObj(other -> "m" + other + "@example.org")
                    .toList();
            Letter letter =
                    Letter.ask(id, subject, body).citing(cited).by("Person " + (char) ('A' + random.nextInt(4)));
            letters.add(letter.at(letter.date().plus(Duration.ofHours(random.nextInt(24 * 200)))));
        }
        return letters;
    }
}
