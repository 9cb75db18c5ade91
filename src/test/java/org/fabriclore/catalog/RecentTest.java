package org.fabriclore.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RecentTest {
    private final Recent<String, String> recent = new Recent<>(100);

    @Test
    void theValueThatWasUsedLongestAgoGoesFirst() {
        recent.put("a", "A", 40);
        recent.put("b", "B", 40);
        assertThat(recent.get("a")).isEqualTo("A");

        recent.put("c", "C", 40);

        assertThat(recent.get("b")).isNull();
        assertThat(recent.get("a")).isEqualTo("A");
        assertThat(recent.get("c")).isEqualTo("C");
    }

    @Test
    void aHugeValuePushesNothingOut() {
        recent.put("a", "A", 40);
        recent.put("huge", "H", 90);

        assertThat(recent.get("huge")).isNull();
        assertThat(recent.get("a")).isEqualTo("A");
    }
}
