package dev.hotboard.rules;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;

/** A span of time in which articles were created or events count. */
sealed interface Window {
    Window ALL = new All();

    /** Whether the moment is inside it as of a whole minute, which is given in the zone of the lists' dates. */
    boolean holds(Instant moment, ZonedDateTime asOf);

    record All() implements Window {
        @Override
        public boolean holds(Instant moment, ZonedDateTime asOf) {
            return true;
        }
    }

    /** Everything from so long ago on. */
    record Rolling(Duration length) implements Window {
        @Override
        public boolean holds(Instant moment, ZonedDateTime asOf) {
            return !moment.isBefore(asOf.toInstant().minus(length));
        }
    }

    enum Calendar implements Window {
        DAY,
        WEEK,
        MONTH,
        YEAR;

        @Override
        public boolean holds(Instant moment, ZonedDateTime asOf) {
            return firstDay(LocalDate.ofInstant(moment, asOf.getZone())).equals(firstDay(asOf.toLocalDate()));
        }

        private LocalDate firstDay(LocalDate date) {
            return switch (this) {
                case DAY -> date;
                case WEEK -> date.with(DayOfWeek.MONDAY);
                case MONTH -> date.withDayOfMonth(1);
                case YEAR -> date.withDayOfYear(1);
            };
        }
    }
}
