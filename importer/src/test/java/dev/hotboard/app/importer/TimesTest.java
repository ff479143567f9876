package dev.hotboard.app.importer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.events.EventDraft.Field;
import dev.hotboard.events.InvalidEventException;
import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class TimesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026-03-01T09:30:00.250Z        | 2026-03-01T09:30:00.250Z |
            2026-03-01t09:30:00,25+0900     | 2026-03-01T00:30:00.250Z |
            2026-03-01 09:30:00-05          | 2026-03-01T14:30:00Z     |
            2026-03-01 09:30:00 UTC         | 2026-03-01T09:30:00Z     |
            2026-03-01 09:30                | 2026-03-01T08:30:00Z     |
            2026-03-01 09:30                | 2026-03-01T00:30:00Z     | --zone=Asia/Seoul
            2026-07-01                      | 2026-06-30T22:00:00Z     |
            2026-03-29T02:30                | 2026-03-29T01:30:00Z     |
            2026-10-25T02:30                | 2026-10-25T00:30:00Z     |
            20260301T093000Z                | 2026-03-01T09:30:00Z     |
            20260301                        | 2026-02-28T23:00:00Z     |
            1772359200                      | 2026-03-01T10:00:00Z     |
            1772359200.25                   | 2026-03-01T10:00:00.250Z |
            1772359200250                   | 2026-03-01T10:00:00.250Z |
            1772359200250000                | 2026-03-01T10:00:00.250Z |
            1772359200250000999             | 2026-03-01T10:00:00.250Z |
            999999999000000                 | 2001-09-09T01:46:39Z     |
            1 Mar 2026 09:30 +0900          | 2026-03-01T00:30:00Z     |
            Sun, 1 Mar 2026 09:30:00 -0000  | 2026-03-01T09:30:00Z     |
            Sun, 01 Mar 2026 09:30:00 EST   | 2026-03-01T14:30:00Z     |
            Wed, 01 Jul 2026 09:30:00 PDT   | 2026-07-01T16:30:00Z     |
            Sun, 01 Mar 2026 09:30:00 UT    | 2026-03-01T09:30:00Z     |
            2026/3/1 9:30                   | 2026-03-01T08:30:00Z     |
            3/13/2026 12:05 AM              | 2026-03-12T23:05:00Z     |
            13/03/2026 1:05:09 pm           | 2026-03-13T12:05:09Z     |
            01.03.2026 09:30                | 2026-03-01T08:30:00Z     |
            01/03/2026 09:30                | 2026-03-01T08:30:00Z     | --date-order=DMY
            1/3/26 09:30                    | 2026-01-03T08:30:00Z     | --date-order=MDY
            Sun, 01 Mar 2026 09:30:00 GMT   | 2026-03-01T09:30:00Z     |
            March 1, 2026, 9:30 PM          | 2026-03-01T20:30:00Z     |
            20260301093000                  | 2026-03-01T08:30:00Z     | --time-format=yyyyMMddHHmmss
            """)
    void aTimeIsReadInTheConfiguredZoneUnlessItNamesItsOwn(String text, Instant meant, String option)
            throws InvalidEventException {
        assertThat(times(option).read(Field.OCCURRED_AT, text)).isEqualTo(meant);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/03/2026 09:30     | --date-order  |
            13/03/26             | --date-order  |
            46082.39583          | day number    |
            1.77236E+12          | rounded       |
            20260301093000       | --time-format |
            0000-00-00 00:00:00  | --where       |
            0                    | --time-format |
            2026-03-01 09:30 EST | --time-format |
            2026-02-30           | FEBRUARY 30   |
            2026-03-01 13:00 PM  | 13            |
            3/13/2026            | MonthOfYear   | --date-order=DMY
            2026030109           | 12-hour       | --time-format=yyyyMMddhh
            """)
    void aDoubtfulTimeIsRefusedWithItsCause(String text, String cause, String option) {
        assertThatThrownBy(() -> times(option).read(Field.OCCURRED_AT, text)).hasMessageContainingAll(text, cause);
    }

    private static Times times(String option) {
        MappingOptions mapping =
                option == null ? new MappingOptions() : CommandLine.populateCommand(new MappingOptions(), option);
        return new Times(mapping, ZoneId.of("Europe/Berlin"));
    }
}
