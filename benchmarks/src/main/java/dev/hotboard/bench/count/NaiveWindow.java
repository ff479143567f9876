package dev.hotboard.bench.count;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A window of a ranking.
 *
 * @param length null unless the window is rolling
 */
record NaiveWindow(String name, @Nullable Duration length, ZoneId zone) {
    /** The one period of a ranking that is not dated. */
    static final LocalDate UNDATED = LocalDate.MIN;

    static NaiveWindow read(Optional<String> text, ZoneId zone) {
        String name = text.orElse("all");
        return new NaiveWindow(name, name.startsWith("P") ? Duration.parse(name) : null, zone);
    }

    boolean isAll() {
        return name.equals("all");
    }

    boolean isCalendar() {
        return !isAll() && length == null;
    }

    LocalDate periodOf(Instant time) {
        LocalDate date = LocalDate.ofInstant(time, zone);
        return switch (name) {
            case "day" -> date;
            case "week" -> date.with(DayOfWeek.MONDAY);
            case "month" -> date.withDayOfMonth(1);
            case "year" -> date.withDayOfYear(1);
            default -> UNDATED;
        };
    }

    boolean holds(Instant time, LocalDate period, Instant asOf) {
        return length == null ? isAll() || periodOf(time).equals(period) : !time.isBefore(asOf.minus(length));
    }
}
