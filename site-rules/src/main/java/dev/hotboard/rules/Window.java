package dev.hotboard.rules;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;

/** A span of time in which articles were created or events count. */
public sealed interface Window {
    Window ALL = new All();

    record All() implements Window {}

    /** Everything from so long before the last whole minute on. */
    record Rolling(Duration length) implements Window {
        /** The last minute as of which a time, in Unix milliseconds, is inside. */
        long lastMinuteOf(long time) {
            return Minutes.of(time + length.toMillis());
        }

        /** The first time that is inside as of the minute. */
        long start(long asOf) {
            return Minutes.toMillis(asOf) - length.toMillis();
        }
    }

    /** A period is named by its first day. */
    enum Calendar implements Window {
        DAY,
        WEEK,
        MONTH,
        YEAR;

        public LocalDate periodOf(LocalDate date) {
            return switch (this) {
                case DAY -> date;
                case WEEK -> date.with(DayOfWeek.MONDAY);
                case MONTH -> date.withDayOfMonth(1);
                case YEAR -> date.withDayOfYear(1);
            };
        }

        LocalDate after(LocalDate period) {
            return switch (this) {
                case DAY -> period.plusDays(1);
                case WEEK -> period.plusWeeks(1);
                case MONTH -> period.plusMonths(1);
                case YEAR -> period.plusYears(1);
            };
        }
    }
}
