package org.fabriclore.search.query;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.fabriclore.index.Field;
import org.junit.jupiter.api.Test;

class FacetTest {

    @Test
    void everyCountedFieldHasOneRow() {
        assertThat(Stream.of(Facet.values()).map(Facet::field))
                .containsExactlyInAnyOrderElementsOf(Stream.of(Field.values())
                        .filter(field -> field.type() == Field.Type.FACET)
                        .toList());
    }

    @Test
    void everyNameCanBeTypedAsAField() {
        assertThat(Stream.concat(Stream.of(Facet.values()).map(Facet::key), Stream.of("link_layer")))
                .allSatisfy(key -> assertThat(Token.in(key + ":\"two words\""))
                        .singleElement()
                        .extracting(Token::field, Token::text)
                        .containsExactly(key, "two words"));
    }
}
