package org.fabriclore.archive;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DatesTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Mon, 2 Mar 2009 09:15:00 +0000",
                "Mon, 02 Mar 2009 10:15:00 +0100 (CET)",
                "Mon, 2 Mar 2009 10:15:00 +0100 CET",
                "Mon, 2 Mar 2009 10:15:00 +01:00",
                "Mon, 2 Mar 2009 10:15:00 +100",
                "Mon, 2 Mar 2009 10:15:00 0100",
                "Mon, 2 Mar 2009 10:15:00 + 0100",
                "Mon, 2 Mar 2009 10:15:00+0100",
                "Mon, 2 Mar 2009 10:15:00 GMT+1",
                "Mon, 2 Mar 2009 14:45:00 +0530 (GMT+05:30)",
                "Mon, 2 Mar 2009 04:15:00 --0500",
                "Mon, 2 Mar 2009 04:15:00 +-500",
                "Mon, 2 Mar 2009 04:15:00 EST",
                "Mon, 2 Mar 2009 04:15:00 \"EST\"",
                "Mon, 2 Mar 2009 04:15:00 (EST)",
                "Mon, 2 Mar 2009 04:15:00 Eastern Standard Time",
                "Mon, 2 Mar 2009 10:15:00 Central European Time",
                "Mon, 2 Mar 2009 11:15:00 MET DST",
                "Mon, 2 Mar 2009 09:15:00 UT",
                "Mon, 2 Mar 2009 09:15:00 +9900",
                "Mon, 2 Mar 2009 09:15:00",
                "Mon, 2 Mar 2009 09.15.00 +0000",
                "Mon, 2 Mar 2009 9:15 GMT",
                "Mon, 2 Mar 2009 9:15:0 GMT",
                "Mon,2 Mar 09 09:15:00 GMT",
                "Mon, 2 Mar 109 09:15:00 GMT",
                "Fri, 2 Mar 2009 09:15:00 +0000",
                "02-Mar-2009 09:15:00 GMT",
                "Monday, March 2, 2009 4:15 AM -0500",
                "Monday, March 2nd, 2009 at 9:15am",
                "Mo, 2 Mrz 2009 10:15:00 +0100",
                "lun., 2 mars 2009 10:15:00 +0100",
                "Mon Mar  2 09:15:00 2009",
                "Mon Mar  2 01:15:00 PST 2009",
                "Mon Mar 2 10:15:00 2009 +0100",
                "Mon Mar 02 10:15:00 +0100 2009",
                "2009-03-02T09:15:00Z",
                "2009-03-02T10:15:00.250+01:00",
                "2009-03-02 04:15:00 -0500",
                "2009年3月2日 17:15:00 +0800",
                "02.03.2009 10:15:00 +0100",
                "=?us-ascii?Q?Mon=2C_2_Mar_2009_09=3A15=3A00_+0000?="
            })
    void readsOneMomentHoweverItIsWritten(String field) {
        assertThat(Dates.parse(field)).isEqualTo(Instant.parse("2009-03-02T09:15:00Z"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Wed, 4 Nov 98 23:10:00 PST      | 1998-11-05T07:10:00Z
            Wed, 31 Dec 2008 23:59:60 +0000 | 2008-12-31T23:59:59Z
            Mon, 2 Mar 2009 24:00:00 +0000  | 2009-03-03T00:00:00Z
            3/25/2009 12:05 AM              | 2009-03-25T00:05:00Z
            25/3/2009 12:05 PM              | 2009-03-25T12:05:00Z
            mar, 7 abr 2009 10:00:00 +0200  | 2009-04-07T08:00:00Z
            2 March 2009                    | 2009-03-02T00:00:00Z
            """)
    void readsTheEdgesOfDaysAndCenturies(String field, Instant moment) {
        assertThat(Dates.parse(field)).isEqualTo(moment);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "yesterday", "Mon, 31 Feb 2009 09:15:00", "3/2/2009 09:15", "2 Mar 2009 29:15", "Mar 2"})
    void leavesUnknownWhatIsImpossibleOrAmbiguous(String field) {
        assertThat(Dates.parse(field)).isNull();
    }
}
