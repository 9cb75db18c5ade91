package org.fabriclore.sync;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PeriodsTest {

    private static final Instant NOW = Instant.parse("2009-10-25T00:00:00Z");

    @ParameterizedTest
    @CsvSource({
        "2009-September/, true", "2009-October/, false", "2009q3/, true", "2009q4/, false",
        "2008/, true", "2009/, false", "2009/09/index.php, true", "2009/10/index.php, false",
        "Week-of-Mon-20090921/, true", "Week-of-Mon-20091005/, false", "2009-Mai/, false", "mail2.html, false"
    })
    void aPeriodClosesTwentyDaysAfterItsEnd(String name, boolean closed) {
        assertThat(Periods.closed(List.of(name, "2009-October/"), NOW).contains(name))
                .isEqualTo(closed);
    }

    @Test
    void aVolumeFromAWrongClockDoesNotCloseTheLatest() {
        assertThat(Periods.closed(List.of("2038-January/", "2008-May/", "2008-April/"), NOW))
                .containsExactly("2008-April/");
    }
}
