package org.fabriclore.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;

/** Each line of a case starts with the zone that it should get: Text, Quote, Log, Patch, Signature or Footer. */
final class Labelled {

    private Labelled() {}

    static void check(String labelled) {
        Body body = Body.of(labelled.replaceAll("(?m)^.\\|", ""));
        String found = body.blocks().stream()
                .flatMap(block -> body.textOf(block).lines().map(line -> letter(block.zone()) + "|" + line + "\n"))
                .collect(Collectors.joining());
        assertThat(found).isEqualTo(labelled);
    }

    private static char letter(Zone zone) {
        return zone == Zone.PROSE ? 'T' : zone.name().charAt(0);
    }
}
