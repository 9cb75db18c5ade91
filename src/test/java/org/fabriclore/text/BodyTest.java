package org.fabriclore.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Each line of a case starts with the zone that it should get: Text, Quote, Log, Patch, Signature or Footer. */
class BodyTest {

    @Test
    void quotesTakeTheirWrappedAttribution() {
        check("""
                Q|On Mon, Mar 3, 2014 at 9:12 AM, Ada Verne <ada at example.org>
                Q|wrote:
                Q|> Does the port come up?
                Q|
                T|It does, after a minute.
                S|--\s
                S|Bo Lind
                F|_______________________________________________
                F|users mailing list
                F|users at example.org
                F|http://example.org/mailman/listinfo/users
                """);
    }

    private static void check(String labelled) {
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
