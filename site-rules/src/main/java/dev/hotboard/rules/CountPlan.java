package dev.hotboard.rules;

import static java.util.Objects.requireNonNull;

import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which sums an article needs for some rules. Each sum has a place for every signal, in the order of {@link #signals}. */
final class CountPlan {
    /** Heat of this many half-lives ago is below what a double can hold. */
    private static final int ALL_HALF_LIVES = 1_300;

    /** Covers the largest count, and leaves what is dropped too small to change a rounded score. */
    private static final int SPARE_HALF_LIVES = 128;

    /** Sums outlive their lists by this much, since rankers' clocks may differ. */
    private static final Duration CLOCK_MARGIN = Duration.ofDays(1);

    final ZoneId zone;
    final List<String> names;
    final List<SignalRule> signals;

    /** How long after its end a period's sums are kept. Days are always kept, since a score is explained by them. */
    final Map<Window.Calendar, Duration> calendars = new EnumMap<>(Window.Calendar.class);

    final List<Window.Rolling> eventWindows = new ArrayList<>();
    final Set<Window.Rolling> articleWindows = new LinkedHashSet<>();
    final List<HeatPlan> heats = new ArrayList<>();

    private final Map<String, List<Integer>> bySource = new HashMap<>();

    /** The heat for one half-life: of which signals, and for how many half-lives it matters. */
    static final class HeatPlan {
        final Decay decay;
        final BitSet signals = new BitSet();
        private int halfLives;

        private HeatPlan(Decay decay) {
            this.decay = decay;
        }

        long firstTime(long now) {
            return now - halfLives * decay.halfLife();
        }
    }

    CountPlan(Map<String, SignalRule> signals, Collection<RankingRule> rankings, RankingRules settings) {
        this.zone = settings.zone();
        this.names = List.copyOf(signals.keySet());
        this.signals = List.copyOf(signals.values());
        for (int slot = 0; slot < names.size(); slot++) {
            bySource.computeIfAbsent(this.signals.get(slot).source(), first -> new ArrayList<>())
                    .add(slot);
        }
        keep(Window.Calendar.DAY, Duration.ofDays(settings.retentionDays()));
        rankings.forEach(this::add);
    }

    /** The places of the signals that count this signal of the events. */
    List<Integer> slotsOf(@Nullable String source) {
        return bySource.getOrDefault(source, List.of());
    }

    /** The index in {@link #heats}; -1 if no ranking has that half-life. */
    int heatOf(Duration halfLife) {
        return heats.stream().map(heat -> heat.decay).toList().indexOf(new Decay(halfLife.toMillis()));
    }

    /** The first period whose sums are kept at that time. */
    LocalDate firstKept(Window.Calendar unit, Instant now) {
        return unit.periodOf(LocalDate.ofInstant(now.minus(requireNonNull(calendars.get(unit))), zone));
    }

    private void add(RankingRule ranking) {
        if (ranking.events() instanceof Window.Calendar unit) {
            keep(unit, ranking.keep());
        } else if (ranking.events() instanceof Window.Rolling window && !eventWindows.contains(window)) {
            eventWindows.add(window);
        }
        if (ranking.articles() instanceof Window.Rolling window) {
            articleWindows.add(window);
        }
        Duration halfLife = ranking.halfLife();
        if (halfLife != null) {
            if (heatOf(halfLife) < 0) {
                heats.add(new HeatPlan(new Decay(halfLife.toMillis())));
            }
            HeatPlan heat = heats.get(heatOf(halfLife));
            ranking.score().signals().forEach(signal -> heat.signals.set(names.indexOf(signal)));
            heat.halfLives = Math.max(heat.halfLives, halfLivesThatMatter(ranking));
        }
    }

    private void keep(Window.Calendar unit, Duration keep) {
        calendars.merge(unit, keep.plus(CLOCK_MARGIN), (one, other) -> one.compareTo(other) > 0 ? one : other);
    }

    private static int halfLivesThatMatter(RankingRule ranking) {
        if (ranking.above() <= 0) {
            return ALL_HALF_LIVES;
        }
        int toFade = ranking.score().signals().stream()
                .mapToInt(signal -> Math.getExponent(ranking.score().weightOf(signal) / ranking.above()))
                .reduce(0, Math::max);
        return Math.min(ALL_HALF_LIVES, SPARE_HALF_LIVES + toFade);
    }
}
