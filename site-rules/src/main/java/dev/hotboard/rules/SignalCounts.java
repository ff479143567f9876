package dev.hotboard.rules;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.Formats;
import dev.hotboard.history.ReleasedSums;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Counts;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** One article's sums under some rules: of all time, by period, in each rolling window, and as heat. */
public final class SignalCounts {
    private static final byte[] NO_HEAT = {};

    private final CountPlan plan;
    final long[] totals;
    final Map<Window.Calendar, NavigableMap<LocalDate, long[]>> periods = new EnumMap<>(Window.Calendar.class);
    final long[][] windows;
    final List<NavigableMap<Long, BigInteger[]>> heats = new ArrayList<>(1);

    SignalCounts(CountPlan plan) {
        this.plan = plan;
        this.totals = new long[plan.names.size()];
        this.windows = new long[plan.eventWindows.size()][totals.length];
        plan.calendars.keySet().forEach(unit -> periods.put(unit, new TreeMap<>()));
        plan.heats.forEach(heat -> heats.add(new TreeMap<>()));
    }

    static SignalCounts read(CountPlan plan, byte[] value) {
        BytesIn in = Formats.reader(value);
        SignalCounts counts = new SignalCounts(plan);
        int signals = counts.totals.length;
        Arrays.setAll(counts.totals, slot -> in.number());
        for (NavigableMap<LocalDate, long[]> sums : counts.periods.values()) {
            for (long left = in.number(); left > 0; left--) {
                sums.put(LocalDate.ofEpochDay(in.number()), Formats.readNumbers(in, signals));
            }
        }
        Arrays.setAll(counts.windows, window -> Formats.readNumbers(in, signals));
        for (NavigableMap<Long, BigInteger[]> eras : counts.heats) {
            for (long left = in.number(); left > 0; left--) {
                Arrays.setAll(counts.era(eras, in.number()), slot -> heatIn(in.bytes()));
            }
        }
        return counts;
    }

    public byte[] toBytes() {
        BytesOut out = Formats.writer(128);
        Formats.writeNumbers(out, totals);
        for (NavigableMap<LocalDate, long[]> sums : periods.values()) {
            out.number(sums.size());
            sums.forEach((period, counts) -> Formats.writeNumbers(out.number(period.toEpochDay()), counts));
        }
        for (long[] window : windows) {
            Formats.writeNumbers(out, window);
        }
        for (NavigableMap<Long, BigInteger[]> eras : heats) {
            out.number(eras.size());
            eras.forEach((era, sums) -> {
                out.number(era);
                for (BigInteger sum : sums) {
                    out.bytes(sum.signum() == 0 ? NO_HEAT : sum.toByteArray());
                }
            });
        }
        return out.toArray();
    }

    /** The likes, comments and views of all time, as the rules count them. */
    public Counts totals() {
        return builtIn(totals);
    }

    /** The likes, comments and views of each kept day that had any event. */
    public SortedMap<LocalDate, Counts> days() {
        SortedMap<LocalDate, Counts> days = new TreeMap<>();
        sumsBy(Window.Calendar.DAY).forEach((day, counts) -> days.put(day, builtIn(counts)));
        return days;
    }

    /**
     * The totals and the kept periods' sums that are not 0, by names such as {@code likes in the day from 2026-03-02}.
     *
     * @param sources only signals that count the events of one of these are given
     */
    public Map<String, Long> sums(Set<String> sources, Instant now) {
        Map<String, Long> sums = new LinkedHashMap<>();
        for (String source : sources) {
            for (int slot : plan.slotsOf(source)) {
                String name = plan.names.get(slot);
                sums.put(name, totals[slot]);
                periods.forEach((unit, kept) -> kept.tailMap(plan.firstKept(unit, now))
                        .forEach((start, counts) -> sums.put(
                                name + " in the " + unit.name().toLowerCase(Locale.ROOT) + " from " + start,
                                counts[slot])));
            }
        }
        sums.values().removeIf(sum -> sum == 0);
        return sums;
    }

    /** The kept periods that had any event. The rules must have a ranking whose events count by that unit. */
    public Set<LocalDate> periods(Window.Calendar unit) {
        return sumsBy(unit).keySet();
    }

    /** These counts as the first release would have held them, with the heat of that half-life if the rules keep it. */
    public ReleasedSums asReleased(Duration halfLife) {
        SortedMap<Long, List<BigInteger>> heat = new TreeMap<>();
        if (plan.heatOf(halfLife) >= 0) {
            heats.get(plan.heatOf(halfLife)).forEach((era, sums) -> heat.put(era, List.of(sums[0], sums[1], sums[2])));
        }
        return new ReleasedSums(totals(), "", days(), heat);
    }

    /** Takes away what has left a rolling window. */
    public void subtract(Departure departure) {
        for (int slot = 0; slot < departure.counts().size(); slot++) {
            windows[departure.window()][slot] -= departure.counts().get(slot);
        }
    }

    /** Drops the periods and the heat that no list needs any more, and tells whether there were any. */
    public boolean expire(Instant now) {
        List<Map<?, ?>> expired = new ArrayList<>();
        periods.forEach((unit, sums) -> expired.add(sums.headMap(plan.firstKept(unit, now))));
        for (int i = 0; i < heats.size(); i++) {
            CountPlan.HeatPlan heat = plan.heats.get(i);
            expired.add(heats.get(i).headMap(heat.decay.eraOf(heat.firstTime(now.toEpochMilli()))));
        }
        expired.removeIf(Map::isEmpty);
        expired.forEach(Map::clear);
        return !expired.isEmpty();
    }

    NavigableMap<LocalDate, long[]> sumsBy(Window.Calendar unit) {
        return requireNonNull(periods.get(unit));
    }

    /** The era's sums, which are added if there are none. */
    BigInteger[] era(NavigableMap<Long, BigInteger[]> eras, long era) {
        BigInteger[] sums = eras.get(era);
        if (sums == null) {
            sums = new BigInteger[totals.length];
            Arrays.fill(sums, BigInteger.ZERO);
            eras.put(era, sums);
        }
        return sums;
    }

    private static BigInteger heatIn(byte[] bytes) {
        return bytes.length == 0 ? BigInteger.ZERO : new BigInteger(bytes);
    }

    private static Counts builtIn(long[] counts) {
        return new Counts(counts[0], counts[1], counts[2]);
    }
}
