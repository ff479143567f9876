package dev.hotboard.rules;

import java.time.Instant;
import java.time.LocalDate;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A moment at which articles are counted under some rules. It decides which sums are still kept. For one thread. */
public final class CountingTime {
    final CountPlan plan;
    final long asOf;
    final long[] firstEras;

    private final Instant now;
    private final Map<LocalDate, Day> days = new HashMap<>();
    private @Nullable Day last;

    /** A calendar day, from its first millisecond and before the next day's, with the kept periods that it lies in. */
    record Day(long start, long end, Map<Window.Calendar, LocalDate> keptPeriods) {
        boolean holds(long time) {
            return time >= start && time < end;
        }
    }

    /** @param asOf the minute that the rolling windows have reached */
    public CountingTime(SiteRules rules, Instant now, long asOf) {
        this.plan = rules.plan();
        this.now = now;
        this.asOf = asOf;
        this.firstEras = plan.heats.stream()
                .mapToLong(heat -> heat.decay.eraOf(heat.firstTime(now.toEpochMilli())))
                .toArray();
    }

    /** Goes on from what {@link SignalCounts#toBytes} gave under the same rules, or with null from nothing. */
    public StepCounter counter(byte @Nullable [] stored) {
        return counter(stored, departure -> {});
    }

    /** The same for counts that are kept, from which the departures must be taken away as the minutes pass. */
    public StepCounter counter(byte @Nullable [] stored, Consumer<Departure> departures) {
        return new StepCounter(
                this, stored == null ? new SignalCounts(plan) : SignalCounts.read(plan, stored), departures);
    }

    Day dayOf(long time) {
        if (last == null || !last.holds(time)) {
            last = days.computeIfAbsent(LocalDate.ofInstant(Instant.ofEpochMilli(time), plan.zone), this::describe);
        }
        return last;
    }

    private Day describe(LocalDate date) {
        Map<Window.Calendar, LocalDate> kept = new EnumMap<>(Window.Calendar.class);
        for (Window.Calendar unit : plan.calendars.keySet()) {
            if (!unit.periodOf(date).isBefore(plan.firstKept(unit, now))) {
                kept.put(unit, unit.periodOf(date));
            }
        }
        return new Day(startOf(date), startOf(date.plusDays(1)), kept);
    }

    private long startOf(LocalDate date) {
        return date.atStartOfDay(plan.zone).toInstant().toEpochMilli();
    }
}
