package dev.hotboard.rules;

import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.Step;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds one article's steps to its counts, in any order, and notes what that has touched. */
public final class StepCounter {
    private static final Comparator<Step> BY_TIME = Comparator.comparingLong(Step::countsAt);

    private static final int MOST_LEAVING = 10_000;

    private final CountingTime time;
    private final CountPlan plan;
    private final SignalCounts counts;
    private final Map<Window.Calendar, Set<LocalDate>> touched = new EnumMap<>(Window.Calendar.class);
    private final Map<Leaving, long[]> leaving = new HashMap<>();
    private final Consumer<Departure> departures;

    /** The sums of the day of the last step, one for each kept period. Steps mostly share their day. */
    private final List<long[]> periodSums = new ArrayList<>();

    private CountingTime.@Nullable Day day;

    private record Leaving(long lastMinute, int window) {}

    StepCounter(CountingTime time, SignalCounts counts, Consumer<Departure> departures) {
        this.departures = departures;
        this.time = time;
        this.plan = time.plan;
        this.counts = counts;
    }

    public SignalCounts counts() {
        return counts;
    }

    /** Counts what the first release had counted. Its heat is taken over exactly where the half-life is the same. */
    public void open(OpeningBalance balance) {
        for (Step step : balance.steps()) {
            add(step);
        }
        int index = plan.heatOf(balance.origin().halfLife());
        if (index >= 0) {
            NavigableMap<Long, BigInteger[]> eras = counts.heats.get(index);
            eras.clear();
            balance.sums().heat().forEach((era, sums) -> {
                for (int i = 0; i < sums.size(); i++) {
                    for (int slot : plan.slotsOf(Step.BUILT_IN_SIGNALS.get(i))) {
                        counts.era(eras, era)[slot] = sums.get(i);
                    }
                }
            });
        }
    }

    /** Counts the step for the signals in which its user's other steps play no part. {@link #addUser} does the rest. */
    public void add(Step step) {
        for (int slot : plan.slotsOf(step.signal())) {
            if (step.userId() == null || !plan.signals.get(slot).isPersonal()) {
                add(slot, step.countsAt(), step.count());
            }
        }
    }

    /**
     * Counts all that one user gave the article in one of the {@linkplain SiteRules#personalSources personal sources}.
     *
     * @param sign -1 takes it back
     */
    public void addUser(String source, List<Step> steps, boolean isWriter, int sign) {
        List<Step> inOrder = new ArrayList<>(steps);
        inOrder.sort(BY_TIME);
        for (int slot : plan.slotsOf(source)) {
            SignalRule rule = plan.signals.get(slot);
            long total = 0;
            long counted = 0;
            for (int i = 0; rule.isPersonal() && i < inOrder.size(); i++) {
                Step step = inOrder.get(i);
                total += step.count();
                // Steps of one instant fall into the same windows, so their order among themselves changes no sum.
                if (i + 1 == inOrder.size() || inOrder.get(i + 1).countsAt() != step.countsAt()) {
                    long worth = rule.worth(total, isWriter);
                    add(slot, step.countsAt(), sign * (worth - counted));
                    counted = worth;
                }
            }
        }
    }

    /** Notes when an article of that creation time leaves each window for articles. */
    public void noteCreation(long createdAt) {
        for (Window.Rolling window : plan.articleWindows) {
            if (window.lastMinuteOf(createdAt) >= time.asOf) {
                departures.accept(new Departure(window.lastMinuteOf(createdAt), 0, List.of()));
            }
        }
    }

    /** The periods whose sums have changed. */
    public Set<LocalDate> touched(Window.Calendar unit) {
        return touched.getOrDefault(unit, Set.of());
    }

    /** Hands over the departures that it has held back in order to sum them by minute. */
    public void handOverDepartures() {
        leaving.forEach((when, sums) -> {
            if (Arrays.stream(sums).anyMatch(sum -> sum != 0)) {
                departures.accept(new Departure(
                        when.lastMinute,
                        when.window,
                        Arrays.stream(sums).boxed().toList()));
            }
        });
        leaving.clear();
    }

    private void add(int slot, long at, long count) {
        counts.totals[slot] += count;
        if (count == 0 || at == Step.TIMELESS) {
            return;
        }
        for (long[] sums : periodSumsAt(at)) {
            sums[slot] += count;
        }
        for (int window = 0; window < counts.windows.length; window++) {
            long lastMinute = plan.eventWindows.get(window).lastMinuteOf(at);
            if (lastMinute >= time.asOf) {
                counts.windows[window][slot] += count;
                leaving.computeIfAbsent(new Leaving(lastMinute, window), first -> newSums())[slot] += count;
            }
        }
        if (leaving.size() > MOST_LEAVING) {
            handOverDepartures();
        }
        for (int i = 0; i < counts.heats.size(); i++) {
            CountPlan.HeatPlan heat = plan.heats.get(i);
            long era = heat.decay.eraOf(at);
            if (heat.signals.get(slot) && era >= time.firstEras[i]) {
                NavigableMap<Long, BigInteger[]> eras = counts.heats.get(i);
                BigInteger[] sums = counts.era(eras, era);
                // A short half-life would gather thousands of eras before the daily sweep.
                while (eras.firstKey() < time.firstEras[i]) {
                    eras.pollFirstEntry();
                }
                sums[slot] = sums[slot].add(heat.decay.heatOf(count, at));
            }
        }
    }

    private List<long[]> periodSumsAt(long at) {
        if (day == null || !day.holds(at)) {
            day = time.dayOf(at);
            periodSums.clear();
            day.keptPeriods().forEach((unit, period) -> {
                periodSums.add(counts.sumsBy(unit).computeIfAbsent(period, first -> newSums()));
                touched.computeIfAbsent(unit, first -> new TreeSet<>()).add(period);
            });
        }
        return periodSums;
    }

    private long[] newSums() {
        return new long[counts.totals.length];
    }
}
