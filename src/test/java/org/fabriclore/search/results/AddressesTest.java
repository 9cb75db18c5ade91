package org.fabriclore.search.results;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Write to ann at example.org or ann@example.org",
                "Ann <ann at example.org> wrote:",
                "ask ann.lee at example.org, who knows",
                "ann@example.org: thanks"
            })
    void mailAddressesLoseTheirDomainAndKeepTheirLength(String text) {
        assertThat(Addresses.obscure(text)).isEqualTo(text.replace("example.org", "•".repeat(11)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "git clone git@example.org:group/tool.git",
                "https://lists.example.org/r/1.2@example.org",
                "You need to look at example.org for that.",
                "The sources are kept at example.org.",
                "Download: tarball at example.org/tool",
                "crash in foo_poll at libfoo.so"
            })
    void otherAddressesStayUsable(String text) {
        assertThat(Addresses.obscure(text)).isEqualTo(text);
    }
}
